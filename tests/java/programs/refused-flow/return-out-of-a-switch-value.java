class Main {
    public static void main(String[] args) {
        int n = switch (1) { default -> { return; } }; // does not compile: attempt to return out of a switch expression
    }
}
