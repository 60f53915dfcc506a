class Main {
    public static void main(String[] args) {
        System.out.printf("[%5d][%-5d][%5s][%-5s][%2s]%n", 42, 42, "ab", "ab", "long"); // prints: [   42][42   ][   ab][ab   ][long]
    }
}
