class Main {
    static void f() throws Exception { throw new Exception("checked"); }

    public static void main(String[] args) {
        try { f(); } catch (Exception e) { System.out.println(e); } // prints: java.lang.Exception: checked
    }
}
