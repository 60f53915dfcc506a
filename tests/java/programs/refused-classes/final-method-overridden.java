class A { final void f() {} }
class B extends A { void f() {} } // does not compile: f() in B cannot override f() in A

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
