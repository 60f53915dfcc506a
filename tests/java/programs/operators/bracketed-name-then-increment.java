class Main {
    public static void main(String[] args) {
        int a = 1, b = 2;
        System.out.println((a)++ + b); // prints: 3
        System.out.println((a)-- - b); // prints: 0
        System.out.println((a) + +b); // prints: 3
        System.out.println((a) - -b); // prints: 3
    }
}
