class Main {
    public static void main(String[] args) {
        int n = 1_; // does not compile: illegal underscore
    }
}
