class Main {
    public static void main(String[] args) {
        Integer n = 1;
        n
            +=
            1.0; // does not compile: incompatible types: double cannot be converted to java.lang.Integer
    }
}
