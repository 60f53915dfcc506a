class Main {
    public static void main(String[] args) {
        new Math(); // does not compile: Math() has private access in java.lang.Math
    }
}
