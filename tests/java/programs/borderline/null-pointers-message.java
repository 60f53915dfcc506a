class Main {
    public static void main(String[] args) {
        String s = null;
        try { s.length(); } catch (NullPointerException e) { System.out.println(e.getMessage()); } // prints: Cannot invoke "String.length()" because "<local1>" is null
    }
}
