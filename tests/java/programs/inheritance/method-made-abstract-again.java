class A { String f() { return "A"; } }
abstract class B extends A { abstract String f(); public abstract String toString(); }
class C extends B { String f() { return "C"; } public String toString() { return f(); } }

class Main {
    public static void main(String[] args) {
        A a = new C();
        System.out.println(a); // prints: C
    }
}
