class A {
    static String f(int n) { return "static"; }
    String f(String s) { return "instance " + f(1); }
}

class Main {
    public static void main(String[] args) {
        System.out.println(A.f(1) + " " + new A().f("s")); // prints: static instance static
    }
}
