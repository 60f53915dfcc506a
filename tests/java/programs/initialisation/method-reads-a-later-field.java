class A {
    int a = peek(), b = this.c + 1;
    int c = 7;
    int peek() { return c; }
}

class Main {
    public static void main(String[] args) {
        A a = new A();
        System.out.println(a.a + " " + a.b + " " + a.c); // prints: 0 1 7
    }
}
