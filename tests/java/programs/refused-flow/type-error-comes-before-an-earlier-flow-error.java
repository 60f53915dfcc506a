class Main {
    static int f() { }

    public static void main(String[] args) {
        int n = "one"; // does not compile: incompatible types: java.lang.String cannot be converted to int
    }
}
