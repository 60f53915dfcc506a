class Main {
    static int f() {
        try { return 1; } catch (RuntimeException e) { System.out.println(e); }
    } // does not compile: missing return statement

    public static void main(String[] args) {
        f();
    }
}
