class Main {
    public static void main(String[] args) {
        int[] a = {};
        a[0] =
            Math.abs( // throws: java.lang.ArrayIndexOutOfBoundsException
            1);
    }
}
