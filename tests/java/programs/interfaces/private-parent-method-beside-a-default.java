interface I { default String f() { return "I"; } }
class A { private String f() { return "A"; } String g() { return f(); } }
class B extends A implements I {}

class Main {
    public static void main(String[] args) {
        System.out.println(new B().g()); // prints: A
    }
}
