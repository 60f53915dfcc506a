public class Goblin extends MagicalCreature {
    public Goblin(String name, String type, String color, int age) {
        super(name, type, color, age);
    }

    @Override
    public void kill(MagicalCreature other) {
        if (!(other instanceof Elf)) {
            super.kill(other);
        } else if (getAlive()) {
            other.die();
        }
    }

    @Override
    public String toString() {
        return super.toString() + " I kill elves if they do not have shields";
    }
}
