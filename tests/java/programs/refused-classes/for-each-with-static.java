class Main {
    public static void main(String[] args) {
        for (final static int n : new int[0]) {} // does not compile: modifier static not allowed here
    }
}
