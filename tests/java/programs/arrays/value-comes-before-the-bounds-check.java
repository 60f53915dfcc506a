class Main {
    static int say() { System.out.println("value"); return 1; }

    public static void main(String[] args) {
        int[] a = {};
        try { a[0] = say(); } catch (RuntimeException e) { System.out.println("plain"); } // prints: value
                                                                                          // prints: plain
        try { a[0] += say(); } catch (RuntimeException e) { System.out.println("compound"); } // prints: compound
    }
}
