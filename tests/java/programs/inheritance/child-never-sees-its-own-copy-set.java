class Creature {
    protected boolean alive = true;
    void die() { alive = false; }
}
class Elf extends Creature {
    private boolean alive = true;
    boolean isAlive() { return alive; }
}

class Main {
    public static void main(String[] args) {
        Elf elf = new Elf();
        elf.die();
        System.out.println(elf.isAlive()); // prints: true
    }
}
