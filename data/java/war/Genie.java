public class Genie extends MagicalCreature {
    private boolean wand = false;

    public Genie(String name, String type, String color, int age) {
        super(name, type, color, age);
    }

    public boolean getWand() {
        return wand;
    }

    public void setWand(boolean wand) {
        this.wand = wand;
    }

    @Override
    public void kill(MagicalCreature other) {
        if (other == this || !getAlive()) {
            return;
        }
        if (!wand) {
            System.out.println("I cannot kill without my wand !");
        } else if (!(other instanceof Genie)) {
            other.die();
        }
    }

    @Override
    public String toString() {
        return super.toString() + " I eat leaves, I have " + (wand ? "a" : "no") + " wand";
    }
}
