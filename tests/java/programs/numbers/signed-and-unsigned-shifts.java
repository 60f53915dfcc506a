class Main {
    public static void main(String[] args) {
        int n = -8;
        long l = -8;
        System.out.println((n >> 1) + " " + (n >>> 1) + " " + (n >>> 0) + " " + (n >>> 32) + " " + (l >> 1) + " " + (l >>> 1) + " " + (l >>> 64)); // prints: -4 2147483644 -8 -8 -4 9223372036854775804 -8
    }
}
