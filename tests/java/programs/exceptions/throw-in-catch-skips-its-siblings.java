class Main {
    public static void main(String[] args) {
        try {
            try { throw new ArithmeticException("a"); }
            catch (ArithmeticException e) { throw new IllegalStateException("b", e); }
            catch (IllegalStateException e) { System.out.println("sibling"); }
            finally { System.out.println("inner"); } // prints: inner
        } catch (RuntimeException e) {
            System.out.println(e.getMessage() + e.getCause().getMessage() + e.getCause().getCause()); // prints: banull
        }
    }
}
