class Main {
    public static void main(String[] args) {
        var n = null; // does not compile: cannot infer type for local variable n
    }
}
