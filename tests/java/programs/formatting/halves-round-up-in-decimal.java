class Main {
    public static void main(String[] args) {
        System.out.printf("%.2f %.2f %.1f %.1f %.0f %.2f%n", 1.005, 2.675, 0.25, 0.35, 0.5, 9.995); // prints: 1.01 2.68 0.3 0.4 1 10.00
    }
}
