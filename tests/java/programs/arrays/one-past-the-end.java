class Main {
    public static void main(String[] args) {
        int[] a = {1, 2};
        for (int i = 0; i <= a.length; i++)
            System.out.println(a[i]); // throws: java.lang.ArrayIndexOutOfBoundsException
                                      // prints: 1
                                      // prints: 2
    }
}
