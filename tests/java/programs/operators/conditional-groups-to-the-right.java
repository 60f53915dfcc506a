class Main {
    public static void main(String[] args) {
        int n = 5;
        System.out.println(n < 0 ? "minus" : n == 0 ? "zero" : n < 9 ? "small" : "big"); // prints: small
    }
}
