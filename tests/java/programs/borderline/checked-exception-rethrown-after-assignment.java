class Main {
    public static void main(String[] args) {
        try {} catch (Exception e) { Exception other = e; throw other; } // does not compile: unreported exception java.lang.Exception; must be caught or declared to be thrown
    }
}
