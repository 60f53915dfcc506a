class Main {
    public static void main(String[] args) {
        int n = -1;
        n >>>= 28L;
        n <<= 2;
        n &= ~4;
        n |= 1L << 32 | 1;
        n %= 50;
        long l = 1;
        l <<= 40;
        System.out.println(n + " " + l); // prints: 7 1099511627776
    }
}
