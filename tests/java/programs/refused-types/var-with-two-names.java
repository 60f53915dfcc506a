class Main {
    public static void main(String[] args) {
        var a = 1, b = 2; // does not compile: 'var' is not allowed in a compound declaration
    }
}
