class Main {
    public static void main(String[] args) {
        final int n;
        try { n = 1; }
        catch (RuntimeException e) { n = 2; } // does not compile: variable n might already have been assigned
    }
}
