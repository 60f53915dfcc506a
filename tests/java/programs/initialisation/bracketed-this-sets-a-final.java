class A { final int n; A() { (this).n = 1; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new A().n); // prints: 1
    }
}
