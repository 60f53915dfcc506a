class Main {
    public static void main(String[] args) {
        Integer i = 1;
        Double d = 2.0;
        Object o = true ? i : d;
        Object p = true ? i : "s";
        System.out.println(o + " " + p); // prints: 1.0 1
    }
}
