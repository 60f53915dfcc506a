class Main {
    static int first(int[] a) {
        for (int n : a) return n;
    } // does not compile: missing return statement

    public static void main(String[] args) {
        System.out.println(1);
    }
}
