class A { private A() {} }

class Main {
    public static void main(String[] args) {
        new A(); // does not compile: A() has private access in A
    }
}
