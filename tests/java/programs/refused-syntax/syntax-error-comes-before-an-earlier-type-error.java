class Main {
    public static void main(String[] args) {
        int n = "one";
        int m = 2 // does not compile: ';' expected
    }
}
