class Main {
    static void f() {}

    public static void main(String[] args) {
        System.out.println(f()); // does not compile: 'void' type not allowed here
    }
}
