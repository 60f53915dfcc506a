class Main {
    public static void main(String[] args) {
        Double d = 1; // does not compile: incompatible types: int cannot be converted to java.lang.Double
    }
}
