class A { static int n = 1; static void f() {} static { System.out.println("A"); } }
class B extends A { static { System.out.println("B"); } }

class Main {
    public static void main(String[] args) {
        System.out.println(B.n); // prints: A
                                 // prints: 1
        B.f();
    }
}
