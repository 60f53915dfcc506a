class Main {
    static int other() { try { return 9; } finally { for (;;) break; } }
    static int f() { try { return 1; } finally { other(); } }

    public static void main(String[] args) {
        System.out.println(f()); // prints: 1
    }
}
