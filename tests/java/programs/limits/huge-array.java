// runs out: of time, stack or memory
class Main {
    public static void main(String[] args) {
        long[] a = new long[2_000_000_000];
    }
}
