class Main {
    public static void main(String[] args) {
        int zero = 0;
        int n = 1 // throws: java.lang.ArithmeticException
            + 2
            / zero
            + 3;
    }
}
