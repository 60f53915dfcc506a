class A { A(int n) {} }

class Main {
    public static void main(String[] args) {
        new A(); // does not compile: constructor A in class A cannot be applied to given types;
    }
}
