class Main {
    public static void main(String[] args) {
        throw
            new
            IllegalStateException(
            "a".trim()); // throws: java.lang.IllegalStateException
    }
}
