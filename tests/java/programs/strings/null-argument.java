class Main {
    public static void main(String[] args) {
        String none = null;
        System.out.println("a".contains(none)); // throws: java.lang.NullPointerException
    }
}
