interface I { default int f() { return 1; } }
class A { public void f() {} }
class B extends A implements I {} // does not compile: f() in A cannot implement f() in I

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
