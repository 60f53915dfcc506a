class Main {
    public static void main(String[] args) {
        yield 1; // does not compile: yield outside of switch expression
    }
}
