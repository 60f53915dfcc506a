class Main {
    public static void main(String[] args) {
        RuntimeException e = new RuntimeException("early"); // throws: java.lang.RuntimeException
        System.out.println("made"); // prints: made
        throw e;
    }
}
