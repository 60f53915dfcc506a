class A {}
class B {}
class C extends A, B {} // does not compile: '{' expected

class Main {
    public static void main(String[] args) {
        new C();
    }
}
