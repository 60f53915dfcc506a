class Main {
    public static void main(String[] args) {
        int n = "a" // does not compile: incompatible types: java.lang.String cannot be converted to int
            + "b"
            + "c";
    }
}
