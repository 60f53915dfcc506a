// A solution that shares nothing with the reference: other names, another order of arguments and
// another hit rate, few getters, a countdown to the next level, and an enum for the elements.
package pets;

public class Client {
    public static void main(String[] args) {
        System.out.println(new CuteCreature("Pebblet", 5, 40, 70));
    }
}

enum Kind { NONE, FIRE, AIR, EARTH, WATER }

class CuteCreature {
    String name;
    int lvl = 1, currentHitPoints, maximumHitPoints, attackDmg, experiencePoints, experienceValue;
    private int cost = 250, missing = 250;

    CuteCreature(String name, int attackDmg, int hitPoints, int experienceValue) {
        this.name = name;
        this.attackDmg = attackDmg;
        this.experienceValue = experienceValue;
        currentHitPoints = maximumHitPoints = hitPoints;
    }

    int getHitPoints() { return currentHitPoints; }

    void receiveDamage(int dmg) {
        currentHitPoints -= Math.min(dmg, currentHitPoints);
        System.out.println(name + " took " + dmg + " damage!");
    }

    void gainExp(int exp) {
        experiencePoints += exp;
        for (missing -= exp; missing <= 0; missing += cost += 50) advance();
    }

    void advance() {
        boolean young = ++lvl < 11;
        improve(young ? 4 : 1, young ? 3 : 1);
        experienceValue += 10;
        System.out.println(name + " is now level " + lvl);
    }

    void improve(int health, int power) {
        currentHitPoints += health;
        maximumHitPoints += health;
        attackDmg += power;
    }

    boolean regularAttack(CuteCreature c) {
        double roll = Math.random();
        if (roll < 0.15) return false;
        land(c, attackDmg * (0.8 + 0.4 * Math.random()) * (roll > 0.95 ? 2 : 1));
        return true;
    }

    void land(CuteCreature c, double dmg) {
        if (c.currentHitPoints == 0) throw new IllegalStateException(c.name + " has fainted");
        c.receiveDamage((int) Math.ceil(dmg));
        if (c.currentHitPoints == 0) gainExp(c.experienceValue);
    }

    public String toString() {
        return name + " (Lv" + lvl + ") health " + currentHitPoints + " of " + maximumHitPoints
            + ", power " + attackDmg + ", worth " + experienceValue;
    }
}

class EvolvableCuteCreature extends CuteCreature {
    private final boolean isEvolvable;
    private Kind attunement = Kind.NONE;

    EvolvableCuteCreature(String name, int attackDmg, int hitPoints, int experienceValue, boolean isEvolvable) {
        super(name, attackDmg, hitPoints, experienceValue);
        this.isEvolvable = isEvolvable;
    }

    void advance() {
        super.advance();
        if (!isEvolvable || lvl < 20 || attunement != Kind.NONE) return;
        improve(15, 5);
        attunement = name.matches("[A-G].*") ? Kind.FIRE
            : name.matches("[H-M].*") ? Kind.WATER
            : name.matches("[N-S].*") ? Kind.AIR : Kind.EARTH;
    }

    void elemental_attack(CuteCreature c) {
        if (attunement == Kind.NONE) throw new IllegalStateException("Not evolved yet");
        Kind theirs = c instanceof EvolvableCuteCreature ? ((EvolvableCuteCreature) c).attunement : Kind.NONE;
        double[] byDistance = {0, 4, 1, 0.25};
        land(c, attackDmg * (theirs == Kind.NONE ? 1 : byDistance[(theirs.ordinal() - attunement.ordinal() + 4) % 4]));
    }

    public String toString() {
        return attunement == Kind.NONE ? super.toString() : "[" + attunement + "] " + super.toString();
    }
}
