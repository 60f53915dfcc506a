class Main {
    public static void main(String[] args) {
        System.out.println("compiles"); // prints: compiles
        System.out.println(1 / 0); // throws: java.lang.ArithmeticException
    }
}
