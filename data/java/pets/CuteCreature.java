import java.util.Random;

public class CuteCreature {
    private static final Random RANDOM = new Random();

    protected String species;
    protected int level = 1;
    protected int hp;
    protected int maxHp;
    protected int attackDamage;
    protected int xp = 0;
    protected int xpValue;
    protected boolean special;

    public CuteCreature(String species, int maxHp, int attackDamage, int xpValue, boolean special) {
        this.species = species;
        this.hp = maxHp;
        this.maxHp = maxHp;
        this.attackDamage = attackDamage;
        this.xpValue = xpValue;
        this.special = special;
    }

    public String getSpecies() {
        return species;
    }

    public int getLevel() {
        return level;
    }

    public int getHp() {
        return hp;
    }

    public int getMaxHp() {
        return maxHp;
    }

    public int getAttackDamage() {
        return attackDamage;
    }

    public int getXp() {
        return xp;
    }

    public int getXpValue() {
        return xpValue;
    }

    public String getElement() {
        return null;
    }

    public void takeDamage(int damage) {
        hp = Math.max(0, hp - damage);
    }

    public void gainXp(int amount) {
        xp += amount;
        while (xp >= xpForNextLevel()) {
            levelUp();
        }
    }

    public void attack(CuteCreature target) {
        int roll = RANDOM.nextInt(100);
        if (roll >= 80) {
            return;
        }
        int spread = attackDamage / 5;
        int damage = attackDamage - spread + RANDOM.nextInt(2 * spread + 1);
        strike(target, roll < 75 ? damage : 2 * damage);
    }

    protected void levelUp() {
        level++;
        xpValue += 10;
        if (level <= 10) {
            hp += 4;
            maxHp += 4;
            attackDamage += 3;
        } else {
            hp += 1;
            maxHp += 1;
            attackDamage += 1;
        }
    }

    protected void strike(CuteCreature target, int damage) {
        if (target == this || hp == 0 || target.hp == 0) {
            return;
        }
        target.takeDamage(damage);
        if (target.hp == 0) {
            gainXp(target.xpValue);
        }
    }

    private int xpForNextLevel() {
        return 250 * level + 25 * level * (level - 1);
    }

    @Override
    public String toString() {
        String heading = "Level " + level + " " + species;
        String dashes = "";
        for (int i = 0; i < heading.length(); i++) {
            dashes += "-";
        }
        return heading + "\n" + dashes + "\n"
            + (special ? "*** Special! ***\n" : "")
            + "HP: " + hp + "/" + maxHp + "\n"
            + "Attack Dmg: " + attackDamage + "\n"
            + "XP: " + xp + "/" + xpForNextLevel() + "\n"
            + "XP Value: " + xpValue;
    }
}
