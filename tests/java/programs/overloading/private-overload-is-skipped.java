class A {
    private String f(int n) { return "int"; }
    String f(long n) { return "long"; }
    String inside() { return f(1); }
}

class Main {
    public static void main(String[] args) {
        System.out.println(new A().f(1) + new A().inside()); // prints: longint
    }
}
