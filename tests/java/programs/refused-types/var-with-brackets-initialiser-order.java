class Main {
    public static void main(String[] args) {
        int n = "s"; // does not compile: incompatible types: java.lang.String cannot be converted to int
        var a = {1};
    }
}
