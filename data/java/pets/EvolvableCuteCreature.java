public class EvolvableCuteCreature extends CuteCreature {
    private String element = null;

    public EvolvableCuteCreature(String species, int maxHp, int attackDamage, int xpValue, boolean special) {
        super(species, maxHp, attackDamage, xpValue, special);
    }

    @Override
    public String getElement() {
        return element;
    }

    public void elementalAttack(CuteCreature target) {
        if (element == null) {
            System.out.println(species + " has no elemental attack until it evolves at level 20.");
            return;
        }
        String other = target.getElement();
        int damage = attackDamage;
        if (element.equals(other)) {
            damage = 0;
        } else if (beats(element, other)) {
            damage = attackDamage * 4;
        } else if (beats(other, element)) {
            damage = attackDamage / 4;
        }
        strike(target, damage);
    }

    @Override
    protected void levelUp() {
        super.levelUp();
        if (level == 20) {
            hp += 15;
            maxHp += 15;
            attackDamage += 5;
            element = elementOfSpecies();
        }
    }

    private String elementOfSpecies() {
        char letter = Character.toUpperCase(species.charAt(0));
        if (letter <= 'G') {
            return "fire";
        } else if (letter <= 'M') {
            return "water";
        } else if (letter <= 'S') {
            return "air";
        }
        return "earth";
    }

    private static boolean beats(String one, String other) {
        return "fire".equals(one) && "air".equals(other)
            || "water".equals(one) && "fire".equals(other)
            || "air".equals(one) && "earth".equals(other)
            || "earth".equals(one) && "water".equals(other);
    }

    @Override
    public String toString() {
        return super.toString() + "\nElement: " + (element == null ? "none yet" : element);
    }
}
