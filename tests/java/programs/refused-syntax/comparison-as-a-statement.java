class Main {
    public static void main(String[] args) {
        int n = 1;
        n == 2; // does not compile: not a statement
    }
}
