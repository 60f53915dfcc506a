class Main {
    public static void main(String[] args) {
        new StringBuilder().insert(1, (char[]) null); // throws: java.lang.StringIndexOutOfBoundsException
    }
}
