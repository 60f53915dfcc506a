interface I { default String f() { return "I"; } }
class A { private String f() { return "A"; } }
class B extends A implements I {}

class Main {
    public static void main(String[] args) {
        I i = new B();
        System.out.println(i.f()); // prints: I
        System.out.println(new B().f()); // throws: java.lang.IllegalAccessError
    }
}
