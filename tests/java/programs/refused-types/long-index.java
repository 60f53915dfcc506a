class Main {
    public static void main(String[] args) {
        int[] a = {1};
        System.out.println(a[0L]); // does not compile: incompatible types: possible lossy conversion from long to int
    }
}
