class Main {
    static int f() {
        return; // does not compile: incompatible types: missing return value
    }

    public static void main(String[] args) {
        f();
    }
}
