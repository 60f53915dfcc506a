class Main {
    public static void main(String[] args) {
        System.out.printf("%.1f %.1f %f %8.2f %f%n", -0.0, -0.01, 1 / 0.0, 0 / 0.0, -1 / 0.0); // prints: -0.0 -0.0 Infinity      NaN -Infinity
    }
}
