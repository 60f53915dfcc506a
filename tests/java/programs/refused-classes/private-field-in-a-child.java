class A { private int hp; }
class B extends A { int f() { return hp; } } // does not compile: hp has private access in A

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
