class Main {
    public static void main(String[] args) {
        int goto = 1; // does not compile: not a statement
    }
}
