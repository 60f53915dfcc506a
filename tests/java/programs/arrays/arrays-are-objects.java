class Main {
    public static void main(String[] args) {
        Object o = new String[] {"s"};
        System.out.println((o instanceof Object[]) + " " + (o instanceof int[]) + " " + ((String[]) o)[0] + ((Object) new int[0] instanceof Object[])); // prints: true false sfalse
        Integer[] wrong = (Integer[]) o; // throws: java.lang.ClassCastException
    }
}
