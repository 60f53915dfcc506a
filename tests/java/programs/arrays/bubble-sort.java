class Main {
    public static void main(String[] args) {
        int[] a = {4, 1, 3, 2};
        for (int i = 0; i < a.length; i++)
            for (int j = 0; j + 1 < a.length - i; j++)
                if (a[j] > a[j + 1]) { int t = a[j]; a[j] = a[j + 1]; a[j + 1] = t; }
        for (int n : a) System.out.print(n);
        System.out.println(); // prints: 1234
    }
}
