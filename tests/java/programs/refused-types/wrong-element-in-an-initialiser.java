class Main {
    public static void main(String[] args) {
        int[] a = {
            1,
            2.0, // does not compile: incompatible types: possible lossy conversion from double to int
        };
    }
}
