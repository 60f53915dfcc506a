class Main {
    static int f() { try { throw new IllegalStateException(); } finally { return 2; } }
    static int g() { try { return 1; } finally { return 3; } }

    public static void main(String[] args) {
        System.out.println(f() + " " + g()); // prints: 2 3
    }
}
