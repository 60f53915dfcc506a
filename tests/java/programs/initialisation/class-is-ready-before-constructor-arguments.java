class A {
    static { System.out.println("class"); }
    A(int n) {}
}

class Main {
    static int say() { System.out.println("argument"); return 1; }

    public static void main(String[] args) {
        new A(say()); // prints: class
                      // prints: argument
    }
}
