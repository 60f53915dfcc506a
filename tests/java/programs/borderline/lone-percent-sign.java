class Main {
    public static void main(String[] args) {
        System.out.printf("100%"); // throws: java.util.UnknownFormatConversionException
    }
}
