class Main {
    public static void main(String[] args) {
        long n = 3000000000; // does not compile: integer number too large
    }
}
