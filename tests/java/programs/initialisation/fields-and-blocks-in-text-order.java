class A {
    static int say(String s) { System.out.println(s); return 1; }
    int x = say("x");
    { say("block"); }
    A() { say("body"); }
    int y = say("y");
}

class Main {
    public static void main(String[] args) {
        new A(); // prints: x
                 // prints: block
                 // prints: y
                 // prints: body
    }
}
