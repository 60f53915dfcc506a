class Main {
    public static void main(String[] args) {
        System.err.print("");
        System.out.println("out"); // prints: out
    }
}
