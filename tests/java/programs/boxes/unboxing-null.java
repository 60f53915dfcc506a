class Main {
    public static void main(String[] args) {
        Integer none = null;
        System.out.println(none + "!"); // prints: null!
        int n = none; // throws: java.lang.NullPointerException
    }
}
