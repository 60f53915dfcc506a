class Main {
    public static void main(String[] args) {
        int[][] rows = new int[3][];
        rows[0] = new int[] {1, 2};
        System.out.println(rows[0].length + " " + rows[1]); // prints: 2 null
        System.out.println(rows[1][0]); // throws: java.lang.NullPointerException
    }
}
