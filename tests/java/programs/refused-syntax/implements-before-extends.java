interface I {}
class A {}
class B implements I extends A {} // does not compile: '{' expected

class Main {
    public static void main(String[] args) {
        new B();
    }
}
