class A { static void f() {} }
class B extends A {
    @Override // does not compile: static methods cannot be annotated with @Override
    static void f() {}
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
