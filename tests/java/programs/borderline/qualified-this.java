class A { int n = 1; int f() { return A.this.n + A.super.hashCode() * 0; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new A().f()); // prints: 1
    }
}
