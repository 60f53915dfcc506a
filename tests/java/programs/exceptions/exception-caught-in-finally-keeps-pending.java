class Main {
    public static void main(String[] args) {
        try {
            try { throw new IllegalStateException("first"); }
            finally { try { throw new ArithmeticException("second"); } catch (ArithmeticException e) { System.out.println(e); } } // prints: java.lang.ArithmeticException: second
        } catch (RuntimeException e) { System.out.println(e); } // prints: java.lang.IllegalStateException: first
    }
}
