class A { static final int X = B.Y + 1; }
class B { static final int Y = A.X + 1; }

class Main {
    public static void main(String[] args) {
        System.out.println(B.Y + " " + A.X); // prints: 2 1
    }
}
