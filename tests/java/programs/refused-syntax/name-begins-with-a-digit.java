class Main {
    public static void main(String[] args) {
        int 2nd = 1; // does not compile: not a statement
    }
}
