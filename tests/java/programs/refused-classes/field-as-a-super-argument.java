class A { A(int n) {} }
class B extends A {
    int hp = 1;
    B() { super(hp); } // does not compile: cannot reference hp before supertype constructor has been called
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
