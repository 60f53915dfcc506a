class Main {
    public static void main(String[] args) {
        Object o = 1;
        String s = "a" + // throws: java.lang.ClassCastException
            (String)
            o;
    }
}
