class Main {
    public static void main(String[] args) {
        do {
            int n = 1;
        } while (n < 1); // does not compile: cannot find symbol
    }
}
