class Main {
    static String f(double n) { return "double " + n; }
    static String f(String s) { return "String"; }

    public static void main(String[] args) {
        Integer i = 3;
        Character c = 'a';
        System.out.println(f(i) + f(c)); // prints: double 3.0double 97.0
    }
}
