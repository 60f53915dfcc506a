class Main {
    public static void main(String[] args) {
        int[] a = new int[3];
        int i = 0;
        a[i] = i = 2;
        a[--i] = i++ + 5;
        System.out.println(a[0] + " " + a[1] + " " + a[2]); // prints: 2 6 0
    }
}
