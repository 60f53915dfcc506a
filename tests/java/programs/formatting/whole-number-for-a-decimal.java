class Main {
    public static void main(String[] args) {
        System.out.printf("before %f%n", 1); // throws: java.util.IllegalFormatConversionException
                                             // prints exactly: "before "
    }
}
