class Main {
    public static void main(String[] args) {
        int[] a = {1, 2, 3};
        for (int n : a) { n *= 10; a[2] = 7; System.out.print(n + " "); }
        System.out.println(a[0]); // prints: 10 20 70 1
    }
}
