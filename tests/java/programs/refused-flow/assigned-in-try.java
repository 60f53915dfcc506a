class Main {
    public static void main(String[] args) {
        int n;
        try { n = 1; } catch (RuntimeException e) {}
        System.out.println(n); // does not compile: variable n might not have been initialized
    }
}
