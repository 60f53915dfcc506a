class Main {
    public static void main(String[] args) {
        System.out.println(9999999.0 + " " + 1e7 + " " + 0.0009 + " " + 12345678.9 + " " + 1e21 + " " + -1.5e-10 + " " + 1e100); // prints: 9999999.0 1.0E7 9.0E-4 1.23456789E7 1.0E21 -1.5E-10 1.0E100
    }
}
