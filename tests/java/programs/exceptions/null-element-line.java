class Main {
    public static void main(String[] args) {
        int[][] a = new int[1][];
        int n = 1 + // throws: java.lang.NullPointerException
            a[0]
            [0];
    }
}
