class Main {
    public static void main(String[] args) {
        Boolean maybe = null;
        if (maybe) System.out.println("yes"); // throws: java.lang.NullPointerException
    }
}
