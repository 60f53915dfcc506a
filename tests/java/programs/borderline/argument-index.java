class Main {
    public static void main(String[] args) {
        System.out.printf("%2$s %1$s%n", "a", "b"); // prints: b a
    }
}
