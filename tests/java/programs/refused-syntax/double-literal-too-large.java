class Main {
    public static void main(String[] args) {
        double d = 1e999; // does not compile: floating-point number too large
    }
}
