class A { int v = 1; }
class B extends A { String v = "b"; }
class C extends B {
    double v = 2;
    String all() { super.v += "!"; return v + super.v + ((A) this).v; }
}

class Main {
    public static void main(String[] args) {
        System.out.println(new C().all()); // prints: 2.0b!1
    }
}
