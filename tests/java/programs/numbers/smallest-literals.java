class Main {
    public static void main(String[] args) {
        System.out.println(-2147483648 + " " + -9223372036854775808L + " " + - -2147483648); // prints: -2147483648 -9223372036854775808 -2147483648
    }
}
