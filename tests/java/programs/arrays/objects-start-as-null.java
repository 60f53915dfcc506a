class Imp { int hp; }

class Main {
    public static void main(String[] args) {
        Imp[] imps = new Imp[2];
        imps[0].hp = 1; // throws: java.lang.NullPointerException
    }
}
