class Main {
    public static void main(String[] args) {
        int n = 7;
        n *= 1.5;
        System.out.println(n); // prints: 10
        n += 5_000_000_000L;
        System.out.println(n); // prints: 705032714
        n /= 0.0;
        System.out.println(n); // prints: 2147483647
    }
}
