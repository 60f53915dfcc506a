class Main {
    static void f(Long n) {}

    public static void main(String[] args) {
        f(1); // does not compile: incompatible types: int cannot be converted to java.lang.Long
    }
}
