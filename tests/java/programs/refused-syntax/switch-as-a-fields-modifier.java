class Main {
    switch int count; // does not compile: '(' expected
    static int twice(int n) { return 2 * n; }
    public static void main(String[] args) {}
}
