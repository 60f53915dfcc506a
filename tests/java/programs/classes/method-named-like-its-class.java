class Imp {
    int hp;
    void Imp() { hp = 5; }
}

class Main {
    public static void main(String[] args) {
        Imp imp = new Imp();
        System.out.println(imp.hp); // prints: 0
        imp.Imp();
        System.out.println(imp.hp); // prints: 5
    }
}
