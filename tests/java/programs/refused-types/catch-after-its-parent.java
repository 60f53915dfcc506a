class Main {
    public static void main(String[] args) {
        try {
        } catch (RuntimeException e) {
        } catch (ArithmeticException e) { // does not compile: exception java.lang.ArithmeticException has already been caught
        }
    }
}
