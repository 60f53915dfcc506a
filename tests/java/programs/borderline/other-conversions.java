class Main {
    public static void main(String[] args) {
        System.out.printf("%x %b %c %e %,d %+d %S%n", 255, true, 'c', 1.5, 1234567, 1, "up"); // prints: ff true c 1.500000e+00 1,234,567 +1 UP
    }
}
