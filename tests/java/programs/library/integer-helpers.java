class Main {
    public static void main(String[] args) {
        System.out.println(Integer.toString(5) + Integer.toBinaryString(10) + " " + Integer.toHexString(-1) + " " + Integer.compare(3, 9) + " " + Integer.max(1, 2) + " " + Integer.MIN_VALUE); // prints: 51010 ffffffff -1 2 -2147483648
    }
}
