class A { private void f() {} }

class Main {
    public static void main(String[] args) {
        new A().f(); // does not compile: f() has private access in A
    }
}
