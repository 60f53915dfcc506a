class Main {
    static String f(int... n) { return "dots"; }
    static String f(Object o) { return "Object"; }
    static String f(long a, long b) { return "longs"; }

    public static void main(String[] args) {
        System.out.println(f(1) + f(1, 2) + f() + f(1, 2, 3) + f(new int[0])); // prints: Objectlongsdotsdotsdots
    }
}
