class A {
    static int zero = 0;
    static int n = 1 / zero; // throws: java.lang.ExceptionInInitializerError
}

class Main {
    public static void main(String[] args) {
        try {
            System.out.println(A.n);
        } catch (ArithmeticException e) {
            System.out.println("not caught here");
        }
    }
}
