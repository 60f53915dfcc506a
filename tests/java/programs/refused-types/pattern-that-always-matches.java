class Main {
    public static void main(String[] args) {
        String s = "s";
        if (s instanceof String t) System.out.println(t); // does not compile: expression type java.lang.String is a subtype of pattern type java.lang.String
    }
}
