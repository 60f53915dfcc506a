class Main {
    public static void main(String[] args) {
        int n = Math.pow(2, 3); // does not compile: incompatible types: possible lossy conversion from double to int
    }
}
