class Main {
    static String s = "field";

    public static void main(String[] args) {
        Object o = 5;
        if (o instanceof String s) System.out.println(s);
        else System.out.println(s); // prints: field
        if (o instanceof Integer s) { s = s + 1; System.out.println(s + " " + o); } // prints: 6 5
    }
}
