class A { static int count; A() { count++; } }
class B extends A {}

class Main {
    public static void main(String[] args) {
        new A();
        B b = new B();
        b.count += 10;
        System.out.println(A.count + " " + B.count); // prints: 12 12
    }
}
