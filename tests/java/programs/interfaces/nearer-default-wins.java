interface Top { default String f() { return "Top"; } }
interface Low extends Top { default String f() { return "Low"; } }
class A implements Low {}
class B extends A implements Top {}
class C implements Top, Low {}

class Main {
    public static void main(String[] args) {
        Top b = new B(), c = new C();
        System.out.println(b.f() + c.f()); // prints: LowLow
    }
}
