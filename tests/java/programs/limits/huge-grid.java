// runs out: of time, stack or memory
class Main {
    public static void main(String[] args) {
        int[][] a = new int[100_000][100_000];
    }
}
