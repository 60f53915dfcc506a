class X extends Exception {}
class Y extends Exception {}
interface L { void f() throws X; }
interface R { void f() throws Y; }
interface Both extends L, R {}

class Main {
    public static void main(String[] args) {
        Both b = null;
        if (b != null) b.f();
        System.out.println(1); // prints: 1
    }
}
