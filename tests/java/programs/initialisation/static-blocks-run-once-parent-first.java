class A { static { System.out.println("static A"); } { System.out.println("A"); } }
class B extends A { static { System.out.println("static B"); } { System.out.println("B"); } }

class Main {
    public static void main(String[] args) {
        System.out.println("start"); // prints: start
        new B(); // prints: static A
                 // prints: static B
                 // prints: A
                 // prints: B
        new B(); // prints: A
                 // prints: B
    }
}
