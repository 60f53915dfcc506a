class Main {
    public static void main(String[] args) {
        Integer none = null;
        boolean yes = true;
        Integer kept = yes ? none : null;
        System.out.println(kept); // prints: null
        Integer lost = yes ? none : 0; // throws: java.lang.NullPointerException
    }
}
