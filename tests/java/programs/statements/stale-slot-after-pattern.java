class Main {
    public static void main(String[] args) {
        Object o = "s";
        for (int i = 0; i < 2; i++) { if (!(o instanceof String s)) continue; int k = i; { int j = 5; k += j; } System.out.println(s + k); } // prints: s5
                                                                                                                                             // prints: s6
        do { o = "t"; } while (!(o instanceof String t));
        int z = 1;
        System.out.println(t + z); // prints: t1
    }
}
