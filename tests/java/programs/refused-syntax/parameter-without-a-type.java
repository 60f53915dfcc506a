class Main {
    static int add(int a, b) { return a; } // does not compile: <identifier> expected

    public static void main(String[] args) {
        add(1, 2);
    }
}
