class A { A() { System.out.println("A"); } }
class B extends A { B() { System.out.println("B"); } }
class C extends B {}

class Main {
    public static void main(String[] args) {
        new C(); // prints: A
                 // prints: B
    }
}
