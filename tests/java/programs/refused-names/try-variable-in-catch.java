class Main {
    public static void main(String[] args) {
        try { int n = 1; } catch (RuntimeException e) {
            System.out.println(n); // does not compile: cannot find symbol
        }
    }
}
