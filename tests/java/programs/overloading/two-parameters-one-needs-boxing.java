class Main {
    static String f(long a, long b) { return "long long"; }
    static String f(int a, Object b) { return "int Object"; }

    public static void main(String[] args) {
        System.out.println(f(1, 2) + ", " + f(1, 2.0)); // prints: long long, int Object
    }
}
