class Main {
    static boolean even(int n) { return n == 0 || odd(n - 1); }
    static boolean odd(int n) { return n != 0 && even(n - 1); }

    public static void main(String[] args) {
        System.out.println(even(10) + " " + odd(10)); // prints: true false
    }
}
