class B extends A {
    void g() { int n = "child"; }
}
class A {
    void f() { int n = "parent"; } // does not compile: incompatible types: java.lang.String cannot be converted to int
}

class Main {
    public static void main(String[] args) {
        new B();
    }
}
