abstract class A { abstract void f(); }
class B extends A { // does not compile: B is not abstract and does not override abstract method f() in A
    void f(int n) {}
}

class Main {
    public static void main(String[] args) {
        new B();
    }
}
