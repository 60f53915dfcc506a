class Main {
    public static void main(String[] args) {
        int[] a = {1, 2};
        for (final long n : a) { a = new int[] {9, 9, 9}; System.out.println(n); } // prints: 1
                                                                                   // prints: 2
    }
}
