class Imp {
    int hp = 1;
    void show() { System.out.println(hp); int hp = 2; System.out.println(hp + " " + this.hp); }
}

class Main {
    public static void main(String[] args) {
        new Imp().show(); // prints: 1
                          // prints: 2 1
    }
}
