class Main {
    public static void main(String[] args) {
        int n = 08; // does not compile: ';' expected
    }
}
