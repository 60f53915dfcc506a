class Main {
    public static void main(String[] args) {
        System.out.println(Math.max(1, 2) + " " + Math.max(1, 2.0) + " " + Math.min(1L, 2) + " " + Math.abs(-2.0) + " " + Math.max('a', 'b') + " " + Math.abs(Long.MIN_VALUE)); // prints: 2 2.0 1 2.0 98 -9223372036854775808
    }
}
