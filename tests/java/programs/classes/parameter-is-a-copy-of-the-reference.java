class Imp { int hp = 3; }

class Main {
    static void hurt(Imp imp, int n) { imp.hp--; imp = new Imp(); imp.hp = 99; n++; }

    public static void main(String[] args) {
        Imp imp = new Imp();
        int n = 1;
        hurt(imp, n);
        System.out.println(imp.hp + " " + n); // prints: 2 1
    }
}
