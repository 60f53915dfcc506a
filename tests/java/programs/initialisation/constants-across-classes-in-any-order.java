class A { static final int X = B.Y + 1; static { System.out.println("A"); } }
class B { static final int Y = C.Z * 2; static { System.out.println("B"); } }
interface C { int Z = 4; }

class Main {
    public static void main(String[] args) {
        System.out.println(A.X); // prints: 9
    }
}
