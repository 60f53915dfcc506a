class Main {
    static void f() {
        return 1; // does not compile: incompatible types: unexpected return value
    }

    public static void main(String[] args) {
        f();
    }
}
