class A { static String f() { return "A"; } String g() { return f(); } }
class B extends A { static String f() { return "B"; } }

class Main {
    public static void main(String[] args) {
        A a = new B();
        System.out.println(a.f() + B.f() + a.g() + ((B) a).f()); // prints: ABAB
    }
}
