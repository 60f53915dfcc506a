class A { void f(C c) {} }
class B { int n = "second"; }
class C { int n = "first"; } // does not compile: incompatible types: java.lang.String cannot be converted to int

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
