class A { static B b = new B(); static { System.out.println("A"); } A() { System.out.println("a"); } }
class B extends A { static int n = 5; static { System.out.println("B"); } B() { System.out.println(n); } }

class Main {
    public static void main(String[] args) {
        new B(); // prints: a
                 // prints: 0
                 // prints: A
                 // prints: B
                 // prints: a
                 // prints: 5
    }
}
