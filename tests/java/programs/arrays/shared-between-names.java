class Main {
    public static void main(String[] args) {
        int[] a = {1, 2}, b = a;
        b[0] = 9;
        System.out.println(a[0] + " " + (a == b) + " " + a.equals(new int[] {9, 2})); // prints: 9 true false
    }
}
