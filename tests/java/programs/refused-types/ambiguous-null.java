class Main {
    static void f(String s) {}
    static void f(Integer n) {}

    public static void main(String[] args) {
        f(null); // does not compile: reference to f is ambiguous
    }
}
