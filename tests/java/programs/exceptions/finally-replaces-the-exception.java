class Main {
    public static void main(String[] args) {
        try {
            throw new IllegalStateException();
        } finally {
            throw new ArithmeticException(); // throws: java.lang.ArithmeticException
        }
    }
}
