class Main {
    public static void main(String[] args) {
        for (int i = 0; i < 1; i++) {
            continue;
            int n = 1; // does not compile: unreachable statement
        }
    }
}
