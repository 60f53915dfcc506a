class A { void f() { System.out.println("A.f"); g(); } void g() { System.out.println("A.g"); } }
class B extends A { void f() { super.f(); } void g() { System.out.println("B.g"); } }

class Main {
    public static void main(String[] args) {
        new B().f(); // prints: A.f
                     // prints: B.g
    }
}
