class Main {
    public static void main(String[] args) {
        System.out.printf("100%% %d%n", 1L << 40, "spare"); // prints: 100% 1099511627776
        System.out.format("no newline"); // prints exactly: "no newline"
    }
}
