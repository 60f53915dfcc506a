class Main {
    public static void main(String[] args) {
        boolean no = false;
        Object o = no ? 1 : null;
        System.out.println(o); // prints: null
        int n = no ? 1 : null; // throws: java.lang.NullPointerException
    }
}
