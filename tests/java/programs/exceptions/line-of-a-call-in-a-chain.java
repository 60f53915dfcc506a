class Main {
    public static void main(String[] args) {
        String s = "abc"
            .trim()
            .substring(5) // throws: java.lang.StringIndexOutOfBoundsException
            .trim();
    }
}
