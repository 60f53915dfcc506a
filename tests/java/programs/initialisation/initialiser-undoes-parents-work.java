abstract class A {
    A() { fill(); }
    abstract void fill();
}
class B extends A {
    int reset = 0;
    int kept;
    void fill() { reset = 9; kept = 9; }
}

class Main {
    public static void main(String[] args) {
        B b = new B();
        System.out.println(b.reset + " " + b.kept); // prints: 0 9
    }
}
