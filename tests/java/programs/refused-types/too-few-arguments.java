class Main {
    static void f(int a, int b) {}

    public static void main(String[] args) {
        f(1); // does not compile: method f in class Main cannot be applied to given types;
    }
}
