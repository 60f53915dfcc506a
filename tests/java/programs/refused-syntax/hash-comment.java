class Main {
    public static void main(String[] args) {
        int n = 1; # one // does not compile: illegal character: '#'
    }
}
