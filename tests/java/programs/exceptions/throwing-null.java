class Main {
    public static void main(String[] args) {
        RuntimeException none = null;
        throw none; // throws: java.lang.NullPointerException
    }
}
