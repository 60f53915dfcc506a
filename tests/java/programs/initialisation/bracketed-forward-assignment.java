class A { { (n) = 1; } int n; }

class Main {
    public static void main(String[] args) {
        System.out.println(new A().n); // prints: 1
    }
}
