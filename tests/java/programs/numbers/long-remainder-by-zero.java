class Main {
    public static void main(String[] args) {
        long zero = 0;
        try { System.out.println(5 % zero); } catch (ArithmeticException e) { System.out.println(e); } // prints: java.lang.ArithmeticException: / by zero
    }
}
