abstract class A {
    abstract void f() // does not compile: ';' expected
    abstract void g();
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
