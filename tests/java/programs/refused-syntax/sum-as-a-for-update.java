class Main {
    public static void main(String[] args) {
        for (int i = 0; i < 3; i + 1) {} // does not compile: not a statement
    }
}
