class Main {
    static void f(boolean x, boolean y) { System.out.println(x + " " + y); }

    public static void main(String[] args) {
        int a = 1, b = 2, c = 3;
        f(a < b, c > (a)); // prints: true true
        f((a) < b, (c) > -a); // prints: true true
    }
}
