class A { int f() { return 1; } }
class B extends A {
    @Override
    long f() { return 1; } // does not compile: f() in B cannot override f() in A
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
