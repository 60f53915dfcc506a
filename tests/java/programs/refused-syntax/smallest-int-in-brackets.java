class Main {
    public static void main(String[] args) {
        int n = -(2147483648); // does not compile: integer number too large
    }
}
