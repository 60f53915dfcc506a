class Main {
    public static void main(String[] args) {
        int a[] = {1}, n = 2, grid[][] = {{3}};
        int[] row = {4}, rows[] = {row};
        System.out.println(a[0] + n + grid[0][0] + rows[0][0]); // prints: 10
    }
}
