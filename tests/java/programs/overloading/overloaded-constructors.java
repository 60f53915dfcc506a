class A {
    A(Object o) { System.out.println("Object"); }
    A(int[] a) { this((Object) a); System.out.println("array"); }
    A(double d) { System.out.println("double"); }
}

class Main {
    public static void main(String[] args) {
        new A(null); // prints: Object
                     // prints: array
        new A('x'); // prints: double
        new A("s"); // prints: Object
    }
}
