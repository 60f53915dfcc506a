class A {
    A() { this(1); } // does not compile: recursive constructor invocation
    A(int n) { this(); }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
