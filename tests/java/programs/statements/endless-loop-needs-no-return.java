class Main {
    static final boolean ALWAYS = true;
    static int f(int n) { while (ALWAYS) if (++n > 3) return n; }
    static int g() { for (;;) throw new IllegalStateException(); }
    static int h() { do { return 1; } while (false); }

    public static void main(String[] args) {
        System.out.println(f(0) + h()); // prints: 5
    }
}
