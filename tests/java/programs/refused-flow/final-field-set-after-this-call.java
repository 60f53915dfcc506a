class A {
    final int n;
    A() { n = 1; }
    A(int k) { this(); n = k; } // does not compile: variable n might already have been assigned
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
