class Main {
    public static void main(String[] args) {
        System.out.printf("%f %.2f %.0f %10.3f|%-8.1f|%n", 1.5, 2.0 / 3, 2.5, Math.PI, 1e3); // prints: 1.500000 0.67 3      3.142|1000.0  |
    }
}
