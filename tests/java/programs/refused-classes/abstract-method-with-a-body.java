abstract class A {
    abstract void f() {} // does not compile: abstract methods cannot have a body
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
