class Main {
    static String f(long n) { return "long"; }
    static String f(Integer n) { return "Integer"; }

    public static void main(String[] args) {
        System.out.println(f(1) + f(Integer.valueOf(1)) + f('c')); // prints: longIntegerlong
    }
}
