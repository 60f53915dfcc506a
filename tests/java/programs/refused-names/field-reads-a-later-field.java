class A {
    int a = b + 1; // does not compile: illegal forward reference
    int b = 1;
}

class Main {
    public static void main(String[] args) {
        new A();
    }
}
