class Main {
    public static void main(String[] args) {
        int n = 1;
        n++++; // does not compile: unexpected type
    }
}
