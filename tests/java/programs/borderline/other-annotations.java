class Main {
    @Deprecated @SuppressWarnings("unused") static void f() {}

    public static void main(String[] args) {
        f();
    }
}
