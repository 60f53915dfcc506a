public class Dragon extends MagicalCreature {
    public Dragon(String name, String type, String color, int age) {
        super(name, type, color, age);
    }

    @Override
    public void kill(MagicalCreature other) {
        if (other == this || !getAlive()) {
            return;
        }
        if (getAge() < 40) {
            System.out.println("I am too young to kill !");
        } else {
            other.die();
        }
    }

    @Override
    public void die() {
        System.out.println("I am a dragon - nobody gets to kill me !");
    }

    @Override
    public String toString() {
        return super.toString() + " I breathe fire";
    }
}
