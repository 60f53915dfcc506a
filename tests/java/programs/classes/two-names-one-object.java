class Imp { int hp = 3; }

class Main {
    public static void main(String[] args) {
        Imp a = new Imp(), b = a;
        b.hp--;
        System.out.println(a.hp + " " + (a == b) + " " + (a == new Imp())); // prints: 2 true false
    }
}
