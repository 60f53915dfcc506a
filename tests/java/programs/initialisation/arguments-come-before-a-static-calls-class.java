class A {
    static { System.out.println("class"); }
    static void f(int n) {}
}

class Main {
    static int say() { System.out.println("argument"); return 1; }

    public static void main(String[] args) {
        A.f(say()); // prints: argument
                    // prints: class
    }
}
