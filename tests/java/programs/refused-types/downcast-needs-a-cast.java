class A {}
class B extends A {}

class Main {
    public static void main(String[] args) {
        A a = new B();
        B b = a; // does not compile: incompatible types: A cannot be converted to B
    }
}
