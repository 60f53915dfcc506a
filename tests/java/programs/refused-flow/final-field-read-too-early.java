class A {
    final int n;
    A() { System.out.println(this.n); n = 1; } // does not compile: variable n might not have been initialized
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
