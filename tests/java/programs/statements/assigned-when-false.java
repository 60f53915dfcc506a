class Main {
    public static void main(String[] args) {
        int n;
        boolean no = args.length > 0;
        if (no || (n = 5) < 0) return;
        final int m;
        if (!no) m = n; else throw new IllegalStateException();
        System.out.println(m); // prints: 5
    }
}
