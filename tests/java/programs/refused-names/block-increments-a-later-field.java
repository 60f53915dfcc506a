class A {
    { n += 1; } // does not compile: illegal forward reference
    int n;
}

class Main {
    public static void main(String[] args) {
        new A();
    }
}
