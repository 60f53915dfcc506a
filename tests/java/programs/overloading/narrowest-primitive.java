class Main {
    static String f(int n) { return "int"; }
    static String f(long n) { return "long"; }
    static String f(double n) { return "double"; }

    public static void main(String[] args) {
        System.out.println(f('a') + f(1 + 1L) + f(1 / 2.0) + f(1 << 2L)); // prints: intlongdoubleint
    }
}
