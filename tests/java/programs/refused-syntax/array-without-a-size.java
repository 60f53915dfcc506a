class Main {
    public static void main(String[] args) {
        int[] a = new int[]; // does not compile: array dimension missing
    }
}
