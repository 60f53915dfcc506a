class Main {
    public static void main(String[] args) {
        int n = (int) true; // does not compile: incompatible types: boolean cannot be converted to int
    }
}
