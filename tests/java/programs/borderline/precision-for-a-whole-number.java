class Main {
    public static void main(String[] args) {
        System.out.printf("%.2d", 1); // throws: java.util.IllegalFormatPrecisionException
    }
}
