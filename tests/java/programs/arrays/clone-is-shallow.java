class Main {
    public static void main(String[] args) {
        int[][] a = {{1}, {2}};
        int[][] b = a.clone();
        b[0][0] = 7;
        b[1] = null;
        System.out.println(a[0][0] + " " + a[1][0]); // prints: 7 2
    }
}
