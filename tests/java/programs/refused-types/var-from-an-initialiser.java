class Main {
    public static void main(String[] args) {
        var a = {1, 2}; // does not compile: cannot infer type for local variable a
    }
}
