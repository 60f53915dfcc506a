class Main {
    public static void main(String[] args) {
        int least = -2147483648, minus = -1;
        System.out.println(least / minus + " " + least % minus + " " + Math.abs(least)); // prints: -2147483648 0 -2147483648
    }
}
