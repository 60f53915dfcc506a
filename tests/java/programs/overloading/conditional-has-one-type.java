class Main {
    static String f(int n) { return "int"; }
    static String f(double n) { return "double"; }
    static String f(Object o) { return "Object"; }
    static String f(String o) { return "String"; }

    public static void main(String[] args) {
        boolean yes = true;
        System.out.println(f(yes ? 1 : 2.0) + f(yes ? "a" : 1) + f(yes ? "a" : null)); // prints: doubleObjectString
    }
}
