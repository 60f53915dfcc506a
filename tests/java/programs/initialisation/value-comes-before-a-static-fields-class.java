class A { static int n; static { System.out.println("A"); } }
class B { static int n; static { System.out.println("B"); } }

class Main {
    static int say() { System.out.println("value"); return 1; }

    public static void main(String[] args) {
        A.n = say(); // prints: value
                     // prints: A
        B.n += say(); // prints: B
                      // prints: value
    }
}
