class Main {
    public static void main(String[] args) {
        int _ = 1; // does not compile: as of release 9, '_' is a keyword, and may not be used as an identifier
    }
}
