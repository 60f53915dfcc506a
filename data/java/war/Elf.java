public class Elf extends MagicalCreature {
    private boolean shield = false;

    public Elf(String name, String type, String color, int age) {
        super(name, type, color, age);
    }

    public boolean getShield() {
        return shield;
    }

    public void setShield(boolean shield) {
        this.shield = shield;
    }

    @Override
    public void die() {
        if (!shield) {
            super.die();
        }
    }

    @Override
    public String toString() {
        return super.toString() + " I eat leaves, I have " + (shield ? "a" : "no") + " shield";
    }
}
