interface I {}
class A {}
class B extends A implements I {}
class C extends B {}

class Main {
    public static void main(String[] args) {
        A c = new C(), a = new A();
        System.out.println((c instanceof B) + " " + (c instanceof I) + " " + (a instanceof B) + " " + (a instanceof I)); // prints: true true false false
    }
}
