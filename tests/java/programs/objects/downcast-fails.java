class A {}
class B extends A {}

class Main {
    public static void main(String[] args) {
        A a = new A();
        System.out.println("before"); // prints: before
        B b = (B) a; // throws: java.lang.ClassCastException
    }
}
