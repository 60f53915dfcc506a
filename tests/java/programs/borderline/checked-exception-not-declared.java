class Main {
    public static void main(String[] args) {
        throw new Exception(); // does not compile: unreported exception java.lang.Exception; must be caught or declared to be thrown
    }
}
