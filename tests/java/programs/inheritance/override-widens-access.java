class A { void f() { System.out.println("A"); } protected void g() { System.out.println("A"); } }
class B extends A { protected void f() { System.out.println("f"); } public final void g() { System.out.println("g"); } }

class Main {
    public static void main(String[] args) {
        A a = new B();
        a.f(); // prints: f
        a.g(); // prints: g
    }
}
