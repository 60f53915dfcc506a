class Main {
    public static void main(String[] args) {
        throw // throws: java.lang.IllegalStateException
            new IllegalStateException();
    }
}
