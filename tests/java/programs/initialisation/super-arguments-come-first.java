class A { A(int n) { System.out.println("A" + n); } }
class B extends A {
    static int say(int n) { System.out.println(n); return n; }
    int field = say(2);
    B() { super(say(1)); say(3); }
}

class Main {
    public static void main(String[] args) {
        new B(); // prints: 1
                 // prints: A1
                 // prints: 2
                 // prints: 3
    }
}
