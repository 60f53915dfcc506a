class Main {
    static void f(final int n) { n = 1; } // does not compile: final parameter n may not be assigned

    public static void main(String[] args) {
        f(1);
    }
}
