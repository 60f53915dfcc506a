class Main {
    public static void main(String[] args) {
        void v; // does not compile: illegal start of expression
    }
}
