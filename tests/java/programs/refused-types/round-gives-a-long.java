class Main {
    public static void main(String[] args) {
        int n = Math.round(2.5); // does not compile: incompatible types: possible lossy conversion from long to int
    }
}
