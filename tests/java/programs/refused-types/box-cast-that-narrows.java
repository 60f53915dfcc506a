class Main {
    public static void main(String[] args) {
        Double d = 1.5;
        int n = (int) d; // does not compile: incompatible types: java.lang.Double cannot be converted to int
    }
}
