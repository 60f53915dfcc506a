class A { A(int n) {} }
class B extends A {
    B(int n)
    { // does not compile: constructor A in class A cannot be applied to given types;
        System.out.println(n);
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
