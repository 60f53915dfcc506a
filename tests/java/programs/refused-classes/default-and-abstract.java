interface L { default void f() {} }
interface R { void f(); }
abstract class A implements L, R {} // does not compile: types L and R are incompatible;

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
