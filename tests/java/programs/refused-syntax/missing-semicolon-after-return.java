class Main {
    static int f() {
        return 1 // does not compile: ';' expected
    }

    public static void main(String[] args) {
        f();
    }
}
