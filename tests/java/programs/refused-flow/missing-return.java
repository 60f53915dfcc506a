class Main {
    static int sign(int n) {
        if (n > 0) return 1;
        else if (n <= 0) return -1;
    } // does not compile: missing return statement

    public static void main(String[] args) {
        sign(1);
    }
}
