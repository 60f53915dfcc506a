interface L { int f(); }
interface R { void f(); }
interface Both extends L, R {} // does not compile: types R and L are incompatible;

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
