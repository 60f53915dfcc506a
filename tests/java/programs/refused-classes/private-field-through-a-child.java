class A {
    private int hp;
    int f(B b) { return b.hp; } // does not compile: hp has private access in A
}
class B extends A {}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
