class Main {
    public static void main(String[] args) {
        int n = switch (1) { default -> { try { yield 1; } finally { System.out.println("finally"); } } }; // prints: finally
        System.out.println(n); // prints: 1
    }
}
