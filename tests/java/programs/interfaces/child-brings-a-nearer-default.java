interface Top { default String f() { return "Top"; } }
interface Low extends Top { default String f() { return "Low"; } }
class A implements Top {}
class B extends A implements Low { String g() { return super.f(); } }

class Main {
    public static void main(String[] args) {
        A a = new B();
        System.out.println(a.f() + new B().g()); // prints: LowTop
    }
}
