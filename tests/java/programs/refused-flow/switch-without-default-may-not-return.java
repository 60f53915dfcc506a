class Main {
    static int f(int n) {
        switch (n) { case 1: return 1; }
    } // does not compile: missing return statement

    public static void main(String[] args) {
        f(1);
    }
}
