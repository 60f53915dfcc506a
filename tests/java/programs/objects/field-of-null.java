class Imp { int hp; }

class Main {
    static int say() { System.out.println("value"); return 1; }

    public static void main(String[] args) {
        Imp imp = null;
        try { imp.hp = say(); } catch (NullPointerException e) { System.out.println("after"); } // prints: value
                                                                                                // prints: after
        try { imp.hp += say(); } catch (NullPointerException e) { System.out.println("before"); } // prints: before
    }
}
