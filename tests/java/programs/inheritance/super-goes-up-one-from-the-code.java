class A { String f() { return "A"; } }
class B extends A { String f() { return "B" + super.f(); } }
class C extends B {}
class D extends C { String f() { return "D" + super.f(); } }

class Main {
    public static void main(String[] args) {
        System.out.println(new D().f() + " " + new C().f()); // prints: DBA BA
    }
}
