class Main {
    static volatile int n;
    static synchronized void f() { synchronized (Main.class) { n++; } }

    public static void main(String[] args) {
        f();
        System.out.println(n); // prints: 1
    }
}
