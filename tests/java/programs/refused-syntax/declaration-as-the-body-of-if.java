class Main {
    public static void main(String[] args) {
        if (true)
            int n = 1; // does not compile: variable declaration not allowed here
    }
}
