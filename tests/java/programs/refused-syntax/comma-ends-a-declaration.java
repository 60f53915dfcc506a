class Main {
    public static void main(String[] args) {
        int n = 1, // does not compile: <identifier> expected
        double d = 2;
    }
}
