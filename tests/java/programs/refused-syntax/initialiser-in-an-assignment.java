class Main {
    public static void main(String[] args) {
        int[] a;
        a = {1, 2}; // does not compile: illegal start of expression
    }
}
