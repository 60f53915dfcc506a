class Main {
    public static void main(String[] args) {
        System.out.printf("%.2f %.20f %f %.3f%n", 1e22, 0.1, 1e-9, 123456789012345.678); // prints: 10000000000000000000000.00 0.10000000000000000000 0.000000 123456789012345.670
    }
}
