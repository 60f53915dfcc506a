class Main {
    static void f(int a, long b) {}
    static void f(long a, int b) {}

    public static void main(String[] args) {
        f(1, 2); // does not compile: reference to f is ambiguous
    }
}
