class Main {
    public static void main(String[] args) {
        final static int n = 1; // does not compile: modifier static not allowed here
    }
}
