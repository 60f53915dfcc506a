class Main {
    static void f(int a, int b) {}
    static void f(boolean a, boolean b) {}

    public static void main(String[] args) {
        f(1, // does not compile: no suitable method found for f(int,java.lang.String)
            "two");
    }
}
