class A {
    static int zero = 0;
    static int n = 1 / zero;
}

class Main {
    public static void main(String[] args) {
        try {
            System.out.println(A.n); // throws: java.lang.ExceptionInInitializerError
        } catch (ArithmeticException e) {
            System.out.println("not caught here");
        }
    }
}
