class Main {
    public static void main(String[] args) {
        long most = Long.MAX_VALUE;
        System.out.println((most + 1) + " " + most * 3 + " " + (most - 1) + " " + Long.MIN_VALUE / -1); // prints: -9223372036854775808 9223372036854775805 9223372036854775806 -9223372036854775808
    }
}
