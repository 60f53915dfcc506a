class Main {
    public static void main(String[] args) {
        int n = null; // does not compile: incompatible types: <nulltype> cannot be converted to int
    }
}
