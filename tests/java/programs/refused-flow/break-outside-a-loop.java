class Main {
    public static void main(String[] args) {
        if (true) break; // does not compile: break outside switch or loop
    }
}
