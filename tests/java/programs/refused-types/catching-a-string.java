class Main {
    public static void main(String[] args) {
        try {} catch (String s) {} // does not compile: incompatible types: java.lang.String cannot be converted to java.lang.Throwable
    }
}
