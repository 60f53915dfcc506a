class Main {
    public static void main(String[] args) {
        int[] a = {};
        a.length = 2; // does not compile: cannot assign a value to final variable length
    }
}
