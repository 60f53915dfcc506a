class A {
    static int n = n + 1; // does not compile: self-reference in initializer
}

class Main {
    public static void main(String[] args) {
        new A();
    }
}
