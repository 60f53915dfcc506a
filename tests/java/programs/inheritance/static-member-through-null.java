class A { static int n = 3; static String f() { return "f"; } }

class Main {
    static A none() { System.out.println("evaluated"); return null; }

    public static void main(String[] args) {
        System.out.println(none().n); // prints: evaluated
                                      // prints: 3
        System.out.println(none().f()); // prints: evaluated
                                        // prints: f
        none().n++; // prints: evaluated
    }
}
