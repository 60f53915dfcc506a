interface I { static void f() {} }
class A implements I {}

class Main {
    public static void main(String[] args) {
        I i = new A();
        i.f(); // does not compile: illegal static interface method call
    }
}
