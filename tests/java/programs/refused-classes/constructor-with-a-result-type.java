class A { A(int n) {} }
class B extends A { // does not compile: constructor A in class A cannot be applied to given types;
    public void B() {
        super(1);
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
