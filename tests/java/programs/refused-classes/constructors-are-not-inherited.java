class A { A() {} A(int n) {} }
class B extends A {}

class Main {
    public static void main(String[] args) {
        new B(1); // does not compile: constructor B in class B cannot be applied to given types;
    }
}
