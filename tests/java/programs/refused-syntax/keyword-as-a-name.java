class Main {
    public static void main(String[] args) {
        int class = 1; // does not compile: not a statement
    }
}
