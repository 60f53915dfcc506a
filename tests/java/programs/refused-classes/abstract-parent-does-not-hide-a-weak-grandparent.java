interface I { void f(); }
class A { void f() {} }
abstract class B extends A { public abstract void f(); }
abstract class C extends B implements I {} // does not compile: f() in A cannot implement f() in I

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
