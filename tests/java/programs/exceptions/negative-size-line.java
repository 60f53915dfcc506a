class Main {
    public static void main(String[] args) {
        int n = -1;
        int[] a = // throws: java.lang.NegativeArraySizeException
            new int[
            n];
    }
}
