class Main {
    public static void main(String[] args) {
        double d = 0.5;
        long l = Long.MAX_VALUE;
        d++;
        l++;
        System.out.println(d + " " + l + " " + --d + " " + l--); // prints: 1.5 -9223372036854775808 0.5 -9223372036854775808
    }
}
