interface I { int N = 1; }
class A implements I { int f() { return I.super.N; } } // does not compile: not an enclosing class: I

class Main {
    public static void main(String[] args) {
        System.out.println(new A().f());
    }
}
