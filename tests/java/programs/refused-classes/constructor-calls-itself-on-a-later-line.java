class A {
    A(int n) { // does not compile: recursive constructor invocation
        this(n);
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
