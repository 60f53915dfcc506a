class Main {
    public static void main(String[] args) {
        int n = 0;
        do { n++; if (n < 9) continue; System.out.println("never"); } while (n < 3);
        System.out.println(n); // prints: 3
    }
}
