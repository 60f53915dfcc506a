class Main {
    public static void main(String[] args) {
        int a = 5, b = 2;
        System.out.println((a) - b); // prints: 3
        System.out.println((a) + (b)); // prints: 7
        System.out.println((int) -b); // prints: -2
        System.out.println((double) +a); // prints: 5.0
        System.out.println((a) * (b) + (char) (a) + 1); // prints: 16
    }
}
