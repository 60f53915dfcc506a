class Main {
    public static void main(String[] args) {
        int[] a = {};
        int n = 0;
        a[0] =
            (n |= (Long.valueOf // throws: java.lang.ArrayIndexOutOfBoundsException
            (5L)));
    }
}
