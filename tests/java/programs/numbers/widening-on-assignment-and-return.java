class Main {
    static double half(long n) { return n / 2; }
    static long code() { return 'a'; }

    public static void main(String[] args) {
        double d = 'a';
        long l = Integer.MAX_VALUE;
        System.out.println(half(5) + " " + code() + " " + d + " " + (l + 1)); // prints: 2.0 97 97.0 2147483648
    }
}
