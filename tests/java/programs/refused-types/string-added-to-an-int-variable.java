class Main {
    public static void main(String[] args) {
        int n = 1;
        n += "1"; // does not compile: incompatible types: java.lang.String cannot be converted to int
    }
}
