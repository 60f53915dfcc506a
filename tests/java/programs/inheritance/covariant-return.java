class A { A copy() { return new A(); } Object tag() { return 1; } }
class B extends A { B copy() { return new B(); } String tag() { return "bee"; } }

class Main {
    public static void main(String[] args) {
        A a = new B();
        System.out.println(a.copy().getClass().getName() + a.tag() + new B().copy().tag().length()); // prints: Bbee3
    }
}
