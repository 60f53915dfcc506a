class A { int f() { } } // does not compile: missing return statement

class Main {
    public static void main(String[] args) {
        int n = "one";
    }
}
