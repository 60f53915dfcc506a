class Main {
    static int n = 1;
    static int bump() { n = 100; return 1; }

    public static void main(String[] args) {
        n += bump();
        System.out.println(n); // prints: 2
    }
}
