interface I { String f(); }
class A implements I { public String f() { return ""; } }
class B extends A {
    public char f() { return 'b'; } // does not compile: f() in B cannot implement f() in I
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
