class Main {
    public static void main(String[] args) {
        int n = true
            ? 1
            : "two"; // does not compile: incompatible types: bad type in conditional expression
    }
}
