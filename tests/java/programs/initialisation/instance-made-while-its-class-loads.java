class A {
    static A first = new A();
    static int made = 10;
    static int count;
    A() { made++; count++; }
}

class Main {
    public static void main(String[] args) {
        System.out.println(A.made + " " + A.count); // prints: 10 1
    }
}
