abstract class A { abstract void f(); }
class B extends A { void f() { super.f(); } } // does not compile: abstract method f() in A cannot be accessed directly

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
