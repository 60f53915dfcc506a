class Main {
    public static void main(String[] args) {
        System.
            out.println { 1); // does not compile: not a statement
    }
}
