class Main {
    public static void main(String[] args) {
        int a[3]; // does not compile: ']' expected
    }
}
