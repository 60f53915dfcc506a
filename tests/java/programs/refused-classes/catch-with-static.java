class Main {
    public static void main(String[] args) {
        try {} catch (static RuntimeException e) {} // does not compile: modifier static not allowed here
    }
}
