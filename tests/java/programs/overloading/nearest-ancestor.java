class A {}
class B extends A {}
class C extends B {}

class Main {
    static String f(A a) { return "A"; }
    static String f(B b) { return "B"; }
    static String f(Object o) { return "Object"; }

    public static void main(String[] args) {
        System.out.println(f(new C()) + f(new A()) + f(null) + f(new C[0])); // prints: BABObject
    }
}
