class Main {
    static void f(int a, Object b) {}
    static void f(Object a, Object b) {}

    public static void main(String[] args) {
        f(1, 2); // does not compile: reference to f is ambiguous
    }
}
