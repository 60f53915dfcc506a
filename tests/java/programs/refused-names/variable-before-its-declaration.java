class Main {
    public static void main(String[] args) {
        n = 1; // does not compile: cannot find symbol
        int n;
    }
}
