class Main {
    static int f() {
        while (true) { if (false) break; }
    } // does not compile: missing return statement

    public static void main(String[] args) {
        f();
    }
}
