class A {
    static A last;
    int n = 1;
    A() { last = this; if (n == 1) throw new IllegalStateException(); n = 2; }
}

class Main {
    public static void main(String[] args) {
        A a = null;
        try { a = new A(); } catch (IllegalStateException e) { System.out.println(a + " " + A.last.n); } // prints: null 1
    }
}
