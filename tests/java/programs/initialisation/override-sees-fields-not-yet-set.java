class A {
    A() { show(); }
    void show() {}
}
class B extends A {
    int n = 5;
    String s = "set";
    void show() { System.out.println(n + " " + s); }
}

class Main {
    public static void main(String[] args) {
        new B().show(); // prints: 0 null
                        // prints: 5 set
    }
}
