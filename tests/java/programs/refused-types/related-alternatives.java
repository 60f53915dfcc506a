class Main {
    public static void main(String[] args) {
        try {} catch (ArithmeticException | RuntimeException e) {} // does not compile: Alternatives in a multi-catch statement cannot be related by subclassing
    }
}
