class Main {
    public static void main(String[] args) {
        int[] a = {1, 2 // does not compile: '}' expected
            3};
    }
}
