class Main {
    public static void main(String[] args) {
        int n = (int) "1"; // does not compile: incompatible types: java.lang.String cannot be converted to int
    }
}
