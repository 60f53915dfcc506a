class Main {
    static String f(boolean x, boolean y) { return x + " " + y; }

    public static void main(String[] args) {
        int a = 1, b = 2, c = 3, d = 4;
        System.out.println(f(a < b, c > d)); // prints: true false
        System.out.println(a < b == c > (d)); // prints: false
        System.out.println(a < b >> c); // prints: false
    }
}
