class Main {
    public static void main(String[] args) {
        try {
            throw new UnsupportedOperationException(); // throws: java.lang.UnsupportedOperationException
        } finally {
            System.out.println("finally"); // prints: finally
        }
    }
}
