class A {
    final int n = 1;
    void set() { this.n = 2; } // does not compile: cannot assign a value to final variable n
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
