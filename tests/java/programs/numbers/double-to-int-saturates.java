class Main {
    public static void main(String[] args) {
        double big = 1e20, nan = 0.0 / 0;
        System.out.println((int) big + " " + (int) -big + " " + (int) nan + " " + (int) -2.9 + " " + (long) big + " " + (long) nan + " " + (long) -big); // prints: 2147483647 -2147483648 0 -2 9223372036854775807 0 -9223372036854775808
    }
}
