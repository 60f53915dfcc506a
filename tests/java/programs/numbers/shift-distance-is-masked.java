class Main {
    public static void main(String[] args) {
        int one = 1;
        System.out.println((one << 32) + " " + (one << 33L) + " " + (one << -1) + " " + (1L << 32) + " " + (1L << 64) + " " + (1L << -1)); // prints: 1 2 -2147483648 4294967296 1 -9223372036854775808
    }
}
