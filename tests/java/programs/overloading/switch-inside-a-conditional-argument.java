class Main {
    static String f(double n) { return "double"; }
    static String f(Object o) { return "Object"; }

    public static void main(String[] args) {
        Double d = 1.0;
        System.out.println(f(args.length > 0 ? d : switch (args.length) { case 0 -> 1; default -> 'c'; })); // prints: double
    }
}
