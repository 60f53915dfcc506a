class Main {
    public static void main(String[] args) {
        try { "abc".charAt(3); } catch (IndexOutOfBoundsException e) { System.out.println(e); } // prints: java.lang.StringIndexOutOfBoundsException: String index out of range: 3
        "abc".charAt(-1); // throws: java.lang.StringIndexOutOfBoundsException
    }
}
