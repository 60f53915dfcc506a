class A { private String f() { return "A"; } String g() { return f(); } }
class B extends A { int f() { return 2; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new B().g() + new B().f()); // prints: A2
    }
}
