class A { static int n = 1; static String f() { return "A"; } }
class B extends A {
    static int n = 2;
    static String f() { return "B"; }
    String g() { return super.f() + super.n + this.f() + this.n; }
}

class Main {
    public static void main(String[] args) {
        System.out.println(new B().g()); // prints: A1B2
    }
}
