class Main {
    public static void main(String[] args) {
        char c = ''; // does not compile: empty character literal
    }
}
