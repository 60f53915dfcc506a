class Main {
    static int f() {
        int n = 1;
        try { return n; } finally { n = 2; System.out.println("finally"); }
    }

    public static void main(String[] args) {
        System.out.println(f()); // prints: finally
                                 // prints: 1
    }
}
