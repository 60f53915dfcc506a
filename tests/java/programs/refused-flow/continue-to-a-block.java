class Main {
    public static void main(String[] args) {
        a: { for (;;) continue a; } // does not compile: not a loop label: a
    }
}
