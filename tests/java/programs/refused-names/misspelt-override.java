class A {
    @override // does not compile: cannot find symbol
    public String toString() { return ""; }
}

class Main {
    public static void main(String[] args) {
        new A();
    }
}
