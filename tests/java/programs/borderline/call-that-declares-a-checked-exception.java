class Main {
    static void f() throws Exception {}

    public static void main(String[] args) {
        f(); // does not compile: unreported exception java.lang.Exception; must be caught or declared to be thrown
    }
}
