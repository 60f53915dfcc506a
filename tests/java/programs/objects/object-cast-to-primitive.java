class Main {
    public static void main(String[] args) {
        Object o = 7;
        System.out.println((int) o + 1); // prints: 8
        System.out.println((long) o); // throws: java.lang.ClassCastException
    }
}
