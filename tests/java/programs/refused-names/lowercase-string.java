class Main {
    public static void main(String[] args) {
        string s = "a"; // does not compile: cannot find symbol
    }
}
