class Main {
    public static void main(String[] args) {
        System.out.println(1 + 2 * 3 - 4 / 2 % 3); // prints: 5
        System.out.println(1 << 2 + 1); // prints: 8
        System.out.println(6 & 3 | 8 ^ 1); // prints: 11
        System.out.println(true || false && false); // prints: true
        System.out.println(1 < 2 == 3 < 4); // prints: true
    }
}
