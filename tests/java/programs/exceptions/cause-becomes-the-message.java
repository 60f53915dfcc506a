class Main {
    public static void main(String[] args) {
        System.out.println(new RuntimeException(new IllegalStateException("deep")).getMessage()); // prints: java.lang.IllegalStateException: deep
    }
}
