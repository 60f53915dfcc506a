class Main {
    static void f() {}

    public static void main(String[] args) {
        String s = "a" + f(); // does not compile: 'void' type not allowed here
    }
}
