class Main {
    static int f() {
        if (true) return 1;
    } // does not compile: missing return statement

    public static void main(String[] args) {
        f();
    }
}
