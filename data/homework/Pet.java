import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of the student's pets. The exercise leaves most names free, so each has many spellings. */
final class Pet {
    private static final String HEALTH = "(hp|hitpoints?|health(points)?)";
    private static final String EXPERIENCE = "(xp|exp|experi[ea]?nce)(points?)?";
    private static final String GAIN_XP = "(gain|add|earn|give|receive|award)" + EXPERIENCE;

    /** Less than any level costs, so that no level is passed over. */
    private static final int XP_STEP = 50;
    private static final int MOST_STEPS = 5000;

    /** Each has the names of its getter or field, and its place in toString(). */
    enum Stat {
        LEVEL("level", "getLevel()", "(current)?(level|lvl)", "level\\W*(\\d+)"),
        HP("HP", "getHp()", "(current|curr?)?" + HEALTH, "hp\\W*?(-?\\d+)\\s*/"),
        MAX_HP("maximum HP", "getMaxHp()", "(max(imum)?|total)" + HEALTH, "hp\\W*\\d+\\s*/\\s*(\\d+)"),
        ATTACK("attack damage", "getAttackDamage()", "(attack|atk)(damage|dmg|power)?", "(?:dmg|damage)\\W*(\\d+)"),
        XP("XP", "getXp()", "(current|curr?|total)?" + EXPERIENCE, "xp\\W*(\\d+)\\s*/"),
        XP_VALUE("XP value", "getXpValue()", EXPERIENCE + "(value|val|worth)", "xp value\\W*(\\d+)");

        final String label;
        final String example;
        final String names;
        final Pattern inText;

        Stat(String label, String example, String names, String inText) {
            this.label = label;
            this.example = example;
            this.names = names;
            this.inText = Pattern.compile("(?i)" + inText);
        }
    }

    final String variable;
    private final Object made;

    private Pet(String variable, Object made) {
        this.variable = variable;
        this.made = made;
    }

    /** Finds the order of the constructor's numbers by reading them back. */
    static Pet make(String variable, String className, String species, int hp, int attack, int value,
            boolean isOrdinary) {
        Class<?> type = Classes.named(className);
        Constructor<?>[] constructors = type.getDeclaredConstructors();
        Arrays.sort(constructors, Comparator.comparing(Constructor::getParameterCount));
        Integer[][] orders = {
            {hp, attack, value}, {hp, value, attack}, {attack, hp, value}, {attack, value, hp},
            {value, hp, attack}, {value, attack, hp}, {1, hp, attack, value},
        };
        Object[] usual = {species, hp, attack, value, false};
        for (Integer[] numbers : orders) {
            for (Constructor<?> constructor : constructors) {
                Object[] args = arguments(constructor, species, numbers);
                if (args == null) continue;
                Pet pet = new Pet(variable, Steps.create(variable, type, type, args));
                if (pet.has(Stat.MAX_HP, hp) && pet.has(Stat.ATTACK, attack)) {
                    return isOrdinary ? pet.notSpecial(args) : pet;
                }
                Steps.TRIED.remove(Steps.TRIED.size() - 1);
            }
        }
        return new Pet(variable, Steps.create(variable, type, type, usual, Arrays.copyOf(usual, 4)));
    }

    /** The same pet, with the one boolean false that makes it special. With no such boolean, this pet. */
    private Pet notSpecial(Object[] args) {
        for (int i = 0; i < args.length && isSpecial(); i++) {
            if (!(args[i] instanceof Boolean)) continue;
            Object[] changed = args.clone();
            changed[i] = false;
            Pet other = new Pet(variable, Steps.create(variable, made.getClass(), made.getClass(), changed));
            boolean isFound = !other.isSpecial();
            Steps.TRIED.remove(Steps.TRIED.size() - (isFound ? 2 : 1));
            if (isFound) return other;
        }
        return this;
    }

    private boolean isSpecial() {
        Object value = Members.read(made, "special|shiny");
        return value instanceof Boolean ? (Boolean) value : Steps.essence(text()).contains("special");
    }

    /** Every boolean is true: being special changes nothing, and another may mean "can evolve". */
    private static Object[] arguments(Constructor<?> constructor, String species, Integer[] numbers) {
        Iterator<Integer> left = Arrays.asList(numbers).iterator();
        List<Object> args = new ArrayList<>();
        for (Class<?> type : constructor.getParameterTypes()) {
            if (type == String.class) args.add(args.contains(species) ? "" : species);
            else if (type == boolean.class) args.add(true);
            else if ((type == int.class || type == double.class) && left.hasNext()) args.add(left.next());
            else return null;
        }
        return left.hasNext() || !args.contains(species) ? null : args.toArray();
    }

    int get(Stat stat) {
        Integer value = find(stat);
        if (value == null) throw Verdict.skip(className() + " has no method like " + stat.example + ".");
        return value;
    }

    /** Whether nothing says otherwise. */
    private boolean has(Stat stat, int expected) {
        Integer value = find(stat);
        return value == null || value == expected;
    }

    private Integer find(Stat stat) {
        Object value = Members.read(made, stat.names);
        if (value instanceof Number) return ((Number) value).intValue();
        Matcher inText = stat.inText.matcher(text());
        return inText.find() ? Integer.valueOf(inText.group(1)) : null;
    }

    String text() {
        return Members.text(made);
    }

    /** Which of these elements it has, or null. */
    String element(List<String> elements) {
        String names = "(attuned|my)?element(al)?(type|name)?|attun(ed|ement)|attributes?|type";
        Object value = Members.read(made, names);
        for (String text : Arrays.asList(String.valueOf(value), text())) {
            for (String element : elements) {
                if (text.toLowerCase(Locale.ROOT).matches("(?s).*\\b" + element + "\\b.*")) return element;
            }
        }
        boolean isKept = Members.method(made.getClass(), "get(" + names + ")") != null
            || Members.field(made.getClass(), names) != null;
        // A number or a letter may stand for an element, and only its author knows which.
        if (!isKept || value instanceof Number || value instanceof Character) {
            throw Verdict.skip(className() + " has no method like getElement() that gives the element's name.");
        }
        return null;
    }

    void gainXp(int xp) {
        gainXp(xp, 1);
    }

    void gainXp(int xp, int times) {
        Method gain = Members.required(made.getClass(), GAIN_XP, "gainXp(int)", xp);
        Steps.note(variable + "." + gain.getName() + "(" + xp + ");" + (times == 1 ? "" : " // " + times + " times"));
        for (int i = 0; i < times; i++) Members.call(gain, made, xp);
    }

    /** Goes in small steps, so that a slip in the cost of a level fails only its own rule. */
    Pet raiseTo(int level) {
        if (level == 1) return this;
        Method gain = Members.method(made.getClass(), GAIN_XP, XP_STEP);
        Method step = gain != null ? gain : Members.required(made.getClass(), "levelUp", "gainXp(int)");
        Object[] args = gain != null ? new Object[] {XP_STEP} : new Object[0];
        Steps.note(variable + "." + step.getName() + "(" + (gain != null ? XP_STEP : "") + ");"
            + " // again and again, until level " + level);
        for (int i = 0; i < MOST_STEPS && get(Stat.LEVEL) < level; i++) Members.call(step, made, args);
        Steps.expectValue(variable + "'s level", level, get(Stat.LEVEL));
        return this;
    }

    void takeDamage(int damage) {
        String names = "(take|receive)(damage|dmg|hit)|lose" + HEALTH + "|hurt";
        Method take = Members.required(made.getClass(), names, "takeDamage(int)", damage);
        Steps.note(variable + "." + take.getName() + "(" + damage + ");");
        Members.call(take, made, damage);
    }

    /** Notes an attack once, and returns a way to make it. Each use gives what was said. */
    Supplier<String> attackOn(Pet target, boolean isElemental, String comment) {
        Method attack = isElemental
            ? Members.required(made.getClass(), "(element(al)?|special)(attack|strike)",
                "elementalAttack(CuteCreature)", target.made)
            : Members.required(made.getClass(), "(regular|normal|basic)?attack(creature)?|fight|hit",
                "attack(CuteCreature)", target.made);
        Steps.note(variable + "." + attack.getName() + "(" + target.variable + ");" + comment);
        return () -> Steps.said(Members.call(attack, made, target.made));
    }

    private String className() {
        return made.getClass().getSimpleName();
    }
}
