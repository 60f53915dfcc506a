class Main {
    static int find(int[][] grid) {
        for (int[] row : grid) for (int n : row) if (n < 0) return n;
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(find(new int[][] {{1}, {2, -3, -4}})); // prints: -3
        if (args.length == 0) return;
        System.out.println("never");
    }
}
