class A { static final int S = 1; final int i = 2; }

class Main {
    static A none() { System.out.println("evaluated"); return null; }

    public static void main(String[] args) {
        System.out.println(none().S); // prints: evaluated
                                      // prints: 1
        System.out.println(none().i); // throws: java.lang.NullPointerException
                                      // prints: evaluated
    }
}
