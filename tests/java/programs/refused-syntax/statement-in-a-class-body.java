class Imp {
    int hp;
    hp = 5; // does not compile: <identifier> expected
}

class Main {
    public static void main(String[] args) {
        new Imp();
    }
}
