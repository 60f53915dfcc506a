class A { static int x = B.y + 1; }
class B { static int y = A.x + 10; }

class Main {
    public static void main(String[] args) {
        System.out.println(A.x + " " + B.y); // prints: 11 10
    }
}
