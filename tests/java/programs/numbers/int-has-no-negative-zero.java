class Main {
    public static void main(String[] args) {
        int zero = 0, minus = -1;
        System.out.println(1.0 / (zero * minus) + " " + 1.0 / -zero + " " + 1.0 / (minus / 2) + " " + 1.0 / (minus % 1) + " " + 1.0 / (int) -0.5); // prints: Infinity Infinity Infinity Infinity Infinity
    }
}
