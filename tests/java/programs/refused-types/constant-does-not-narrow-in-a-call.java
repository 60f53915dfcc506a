class Main {
    static void f(char c) {}

    public static void main(String[] args) {
        f(65); // does not compile: incompatible types: possible lossy conversion from int to char
    }
}
