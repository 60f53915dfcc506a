class Main {
    static void inner() {
        throw new IllegalStateException("stuck"); // throws: java.lang.IllegalStateException
    }
    static void outer() { inner(); }

    public static void main(String[] args) {
        System.out.println("before"); // prints: before
        outer();
    }
}
