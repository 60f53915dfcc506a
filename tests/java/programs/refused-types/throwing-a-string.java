class Main {
    public static void main(String[] args) {
        throw "oops"; // does not compile: incompatible types: java.lang.String cannot be converted to java.lang.Throwable
    }
}
