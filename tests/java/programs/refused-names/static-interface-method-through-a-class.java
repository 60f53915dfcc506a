interface I { static void f() {} }
class A implements I {}

class Main {
    public static void main(String[] args) {
        A.f(); // does not compile: cannot find symbol
    }
}
