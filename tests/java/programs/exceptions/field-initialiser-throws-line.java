class A {
    int zero;
    int n = // throws: java.lang.ArithmeticException
        1 / zero;
}

class Main {
    public static void main(String[] args) {
        new A();
    }
}
