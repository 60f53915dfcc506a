class Main {
    static void f(int n) {}

    public static void main(String[] args) {
        f(int 3); // does not compile: '.class' expected
    }
}
