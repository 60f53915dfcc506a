class Main {
    public static void main(String[] args) {
        public int n = 1; // does not compile: illegal start of expression
    }
}
