class Main {
    public static void main(String[] args) {
        int n = 1 +
            ; // does not compile: illegal start of expression
    }
}
