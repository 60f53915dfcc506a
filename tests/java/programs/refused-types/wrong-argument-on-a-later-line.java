class Main {
    static void f(int a, int b) {}

    public static void main(String[] args) {
        f(1,
            "two"); // does not compile: incompatible types: java.lang.String cannot be converted to int
    }
}
