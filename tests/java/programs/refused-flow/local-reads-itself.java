class Main {
    public static void main(String[] args) {
        int n = n + 1; // does not compile: variable n might not have been initialized
    }
}
