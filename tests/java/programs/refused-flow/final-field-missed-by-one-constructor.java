class A {
    final int n;
    A(int n) { this.n = n; }
    A() {
    } // does not compile: variable n might not have been initialized
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
