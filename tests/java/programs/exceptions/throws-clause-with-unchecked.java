class Main {
    static void f() throws IllegalStateException, ArithmeticException { System.out.println("fine"); }

    public static void main(String[] args) {
        f(); // prints: fine
    }
}
