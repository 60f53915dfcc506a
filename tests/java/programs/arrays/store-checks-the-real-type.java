class Main {
    public static void main(String[] args) {
        Object[] things = new String[1];
        things[0] = null;
        try { things[0] = 1; } catch (ArrayStoreException e) { System.out.println(e); } // prints: java.lang.ArrayStoreException: java.lang.Integer
    }
}
