class Main {
    public static void main(String[] args) {
        Comparable c = "s";
        System.out.println(c.compareTo(1)); // throws: java.lang.ClassCastException
    }
}
