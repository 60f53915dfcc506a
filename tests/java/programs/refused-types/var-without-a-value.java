class Main {
    public static void main(String[] args) {
        var n; // does not compile: cannot infer type for local variable n
    }
}
