class Imp { void f(int n) {} }

class Main {
    static int say() { System.out.println("argument first"); return 1; }

    public static void main(String[] args) {
        Imp imp = null;
        imp.f(say()); // throws: java.lang.NullPointerException
                      // prints: argument first
    }
}
