class Main {
    public static void main(String[] args) {
        try {
        } catch (ArithmeticException e) {
        } catch (IllegalStateException
            | ArithmeticException e) { // does not compile: exception java.lang.ArithmeticException has already been caught
        }
    }
}
