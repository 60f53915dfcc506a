class Main {
    public static void main(String[] args) {
        System.out.printf("%-d", 1); // throws: java.util.MissingFormatWidthException
    }
}
