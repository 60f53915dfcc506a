class A { A(int n) {} }
class B extends A {
    Public B() { // does not compile: cannot find symbol
        super(1);
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
