class Main {
    public static void main(String[] args) {
        try {} catch (ArithmeticException | NullPointerException e) { e = null; } // does not compile: multi-catch parameter e may not be assigned
    }
}
