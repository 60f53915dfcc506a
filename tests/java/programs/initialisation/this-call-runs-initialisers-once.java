class A {
    { System.out.println("block"); }
    A() { this(1); System.out.println("none"); }
    A(int n) { this("s"); System.out.println("int"); }
    A(String s) { System.out.println("String"); }
}

class Main {
    public static void main(String[] args) {
        new A(); // prints: block
                 // prints: String
                 // prints: int
                 // prints: none
    }
}
