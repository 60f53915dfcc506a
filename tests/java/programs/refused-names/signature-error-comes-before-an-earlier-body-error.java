class A {
    void f() { int n = "one"; }
    void g(Strng s) {} // does not compile: cannot find symbol
}

class Main {
    public static void main(String[] args) {
        new A();
    }
}
