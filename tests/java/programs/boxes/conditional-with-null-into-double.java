class Main {
    public static void main(String[] args) {
        boolean b = true;
        double d = b ? 1 : null;
        System.out.println(d); // prints: 1.0
        Object o = b ? (b ? 1 : 2.0) : null;
        System.out.println(o); // prints: 1.0
    }
}
