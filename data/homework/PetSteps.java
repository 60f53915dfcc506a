import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The steps of the pets' rules. The last arguments of each are the expected values. */
class PetSteps extends Steps {
    private static final String PLAIN = "CuteCreature";
    private static final String REPEATED = " // many times";
    private static final int REGULAR_ATTACKS = 300;
    private static final int ELEMENTAL_ATTACKS = 40;

    /** How to make a pet, and the level to raise it to. */
    static final class Species {
        final String className;
        final String name;
        final int hp;
        final int attack;
        final int xpValue;
        final int level;
        boolean isOrdinary;

        Species(String className, String name, int hp, int attack, int xpValue, int level) {
            this.className = className;
            this.name = name;
            this.hp = hp;
            this.attack = attack;
            this.xpValue = xpValue;
            this.level = level;
        }

        Species notSpecial() {
            isOrdinary = true;
            return this;
        }

        Pet make(String variable) {
            return makeAs(className, variable);
        }

        Pet makeAs(String type, String variable) {
            return Pet.make(variable, type, name, hp, attack, xpValue, isOrdinary).raiseTo(level);
        }
    }

    static Species a(String className, String name, int hp, int attack, int xpValue, int level) {
        return new Species(className, name, hp, attack, xpValue, level);
    }

    static void has(Species species, String stat, int expected) {
        begin();
        expectStat(species.make("pet"), Pet.Stat.valueOf(stat), expected);
    }

    static void gainsXp(Species species, int xp, int level) {
        begin();
        Pet pet = species.make("pet");
        pet.gainXp(xp);
        expectStat(pet, Pet.Stat.LEVEL, level);
    }

    static void gainsXpTwice(Species species, int first, int second, int level) {
        begin();
        Pet pet = species.make("pet");
        pet.gainXp(first);
        pet.gainXp(second);
        expectStat(pet, Pet.Stat.LEVEL, level);
    }

    static void gainsXpOften(Species species, int xp, int times, String stat, int expected) {
        begin();
        Pet pet = species.make("pet");
        pet.gainXp(xp, times);
        expectStat(pet, Pet.Stat.valueOf(stat), expected);
    }

    static void nextLevelAdds(Species species, String name, int gain) {
        begin();
        Pet.Stat stat = Pet.Stat.valueOf(name);
        Pet pet = species.make("pet");
        int before = pet.get(stat);
        pet.raiseTo(species.level + 1);
        expectValue("the gain in " + stat.label, gain, pet.get(stat) - before);
    }

    static void takesDamage(Species species, int damage, int hp) {
        begin();
        Pet pet = species.make("pet");
        pet.takeDamage(damage);
        expectStat(pet, Pet.Stat.HP, hp);
    }

    /** The hit rate differs between editions of the exercise, and rounding is free. */
    static void hitsWithin(Species attacker, Species victim, int least, int most, int criticalTimes) {
        begin();
        Pet target = victim.make("target");
        Supplier<String> attack = attacker.make("pet").attackOn(target, false, REPEATED);
        String expected = "a hit deals " + least + " to " + most + ", and a critical hit "
            + least * criticalTimes + " to " + most * criticalTimes;
        boolean hasHit = false;
        for (int i = 0; i < REGULAR_ATTACKS; i++) {
            int damage = damageOf(attack, target);
            boolean isHit = damage >= least - 1 && damage <= most + 1;
            boolean isCritical = damage >= (least - 1) * criticalTimes && damage <= (most + 1) * criticalTimes;
            expect(damage == 0 || isHit || isCritical, expected, "one attack dealt " + damage);
            hasHit |= isHit;
        }
        expect(hasHit, expected, "none of " + REGULAR_ATTACKS + " attacks was an ordinary hit");
    }

    static void earns(Species attacker, Species victim, boolean isElemental, int xp) {
        begin();
        Pet target = victim.make("target");
        Pet pet = attacker.make("pet");
        int before = pet.get(Pet.Stat.XP);
        Supplier<String> attack = pet.attackOn(target, isElemental, " // until target has 0 HP");
        for (int i = 0; i < REGULAR_ATTACKS && target.get(Pet.Stat.HP) > 0; i++) attack.get();
        expect(target.get(Pet.Stat.HP) <= 0, "target faints", "target's HP is " + target.get(Pet.Stat.HP));
        expectValue("the XP that pet gained", xp, pet.get(Pet.Stat.XP) - before);
    }

    /** Compares with the student's own plain pet, so that only evolution is judged. */
    static void leadsBy(Species species, String name, int lead) {
        begin();
        Pet.Stat stat = Pet.Stat.valueOf(name);
        int plain = species.makeAs(PLAIN, "plain").get(stat);
        int found = species.make("pet").get(stat);
        String start = "pet's " + stat.label + " is ";
        expect(found == plain + lead, start + (plain + lead) + ", since plain's is " + plain, start + found);
    }

    static void hasElement(Species species, String elements, String expected) {
        begin();
        expectValue("pet's element", expected, species.make("pet").element(Arrays.asList(elements.split(" "))));
    }

    /** Uses the student's own attack damage. A fraction may be rounded either way. */
    static void deals(Species attacker, Species victim, double times) {
        begin();
        Pet target = victim.make("target");
        Pet pet = attacker.make("pet");
        int power = pet.get(Pet.Stat.ATTACK);
        Supplier<String> attack = pet.attackOn(target, true, REPEATED);
        for (int i = 0; i < ELEMENTAL_ATTACKS; i++) {
            int damage = damageOf(attack, target);
            expect(Math.abs(damage - power * times) < 1,
                "target loses " + (int) (power * times) + " HP each time, since pet's attack damage is " + power,
                "target lost " + damage + " HP");
        }
    }

    static void isRefused(Species attacker, Species victim, int damage) {
        begin();
        Pet target = victim.make("target");
        Supplier<String> attack = attacker.make("pet").attackOn(target, true, REPEATED);
        for (int i = 0; i < ELEMENTAL_ATTACKS; i++) {
            int before = target.get(Pet.Stat.HP);
            String said = orRefusal(attack);
            expectValue("the HP that target lost", damage, before - target.get(Pet.Stat.HP));
            expect(!said.isEmpty(), "a message that says why nothing happened", "it printed nothing");
        }
    }

    /** The layout is free, so it looks only for the values. */
    static void shows(Species species, String... values) {
        begin();
        String text = species.make("pet").text();
        note("pet.toString()");
        for (String value : values) {
            expect(wordsOf(text).containsAll(wordsOf(value)), "the text holds " + literal(value), literal(text));
        }
    }

    static void showsWhatItsParentShows(Species species) {
        begin();
        String plain = species.makeAs(PLAIN, "plain").text();
        String text = species.make("pet").text();
        note("pet.toString()");
        if (plain.matches("[\\w.$]+@\\p{XDigit}+")) throw Verdict.skip(PLAIN + " has no toString() yet.");
        expect(wordsOf(text).containsAll(wordsOf(plain)), "the text holds all of " + literal(plain), literal(text));
    }

    /** A class's name is left out, since each class may show its own. */
    private static List<String> wordsOf(String text) {
        String plain = text.toLowerCase(Locale.ROOT).replaceAll("(evolvable ?)?cute ?creature", " ");
        return Arrays.asList(plain.replaceAll("(\\d+)(\\.0\\b)?", " $1 ").replaceAll("[^a-z0-9]+", " ").trim().split(" "));
    }

    private static int damageOf(Supplier<String> attack, Pet target) {
        int before = target.get(Pet.Stat.HP);
        attack.get();
        return before - target.get(Pet.Stat.HP);
    }

    private static void expectStat(Pet pet, Pet.Stat stat, int expected) {
        expectValue(pet.variable + "'s " + stat.label, expected, pet.get(stat));
    }
}
