class Main {
    public static void main(String[] args) {
        try { String.format("%d", 1.0); } catch (IllegalArgumentException e) { System.out.println(e); } // prints: java.util.IllegalFormatConversionException: d != java.lang.Double
        String.format("%d", 'c'); // throws: java.util.IllegalFormatConversionException
    }
}
