import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Locale;
import java.util.function.Supplier;

/** The steps of the war's rules. The last arguments of each are the expected values. */
class WarSteps extends Steps {
    private static final String BASE = "MagicalCreature";

    /** How to make a creature. */
    static final class Creature {
        final String className;
        final String name;
        final String type;
        final String color;
        final int age;
        String gear;
        boolean hasGear;

        Creature(String className, String name, String type, String color, int age) {
            this.className = className;
            this.name = name;
            this.type = type;
            this.color = color;
            this.age = age;
        }

        Creature with(String gear, boolean hasGear) {
            this.gear = gear;
            this.hasGear = hasGear;
            return this;
        }

        String variable() {
            return name.toLowerCase(Locale.ROOT);
        }
    }

    static Creature a(String className, String name, String type, String color, int age) {
        return new Creature(className, name, type, color, age);
    }

    static void startsWith(Creature creature, String property, Object expected) {
        begin();
        expectProperty(creature, make(creature), property, expected);
    }

    static void sets(Creature creature, String property, Object value) {
        begin();
        Object made = make(creature);
        String example = "set" + property + "(" + literal(value) + ")";
        Method setter = Members.required(made.getClass(), "set(is|has)?" + spelling(property), example, value);
        note(creature.variable() + "." + setter.getName() + "(" + literal(value) + ");");
        Members.call(setter, made, value);
        expectProperty(creature, made, property, value);
    }

    /** The exercise asks for no getter, so the field or else the creature's own words may tell. */
    static void holds(Creature creature, String gear, boolean expected) {
        begin();
        Object made = make(creature);
        Object found = Members.read(made, gear);
        if (!(found instanceof Boolean)) {
            String words = essence(describe(creature, made));
            String item = essence(gear);
            if (words.contains("havea" + item) == words.contains("haveno" + item)) {
                throw Verdict.skip(creature.className + " has no field like " + item + ", and its toString() does not tell.");
            }
            found = words.contains("havea" + item);
        }
        expectValue(creature.variable() + "'s " + essence(gear), expected, found);
    }

    static void describes(Creature creature, String expected) {
        begin();
        String found = describe(creature, make(creature));
        expect(essence(found).equals(essence(expected)), literal(expected), literal(found));
    }

    /** The start may be the student's own, so that a slip in the base class fails only its own rule. */
    static void adds(Creature creature, String start, String addition) {
        begin();
        String found = describe(creature, make(creature));
        if (essence(found).equals(essence(start + addition))) return;
        String ownStart = ownBaseText(creature);
        boolean extendsOwn = ownStart != null && essence(found).equals(essence(ownStart + addition));
        expect(extendsOwn, literal(start + addition), literal(found));
    }

    static void dies(Creature creature, boolean survives, String words) {
        begin();
        Object made = make(creature);
        Method die = Members.required(made.getClass(), "die", "die()");
        Method declared = Members.method(declaredType(made.getClass()), "die");
        if (declared != null) die = declared;
        note(creature.variable() + "." + die.getName() + "();");
        String said = said(Members.call(die, made));
        expectAlive(creature, made, survives);
        if (words != null) expectWords(words, said);
    }

    static void attacks(Creature attacker, Creature victim, boolean victimSurvives, String words) {
        for (boolean throughBase : new boolean[] {true, false}) {
            String said = attack(attacker, victim, throughBase, victimSurvives);
            if (words != null) expectWords(words, said);
        }
    }

    static void attacksItself(Creature creature, boolean survives) {
        attacks(creature, creature, survives, null);
    }

    static void attacksWithoutSaying(Creature attacker, Creature victim, String words) {
        String said = attack(attacker, victim, true, null);
        expect(!essence(said).contains(essence(words)), "it does not print " + literal(words), printed(said));
    }

    /**
     * Returns what was said. An overload runs only for a variable of the attacker's own type, so
     * an attack is tried both through the base class and without it.
     */
    private static String attack(Creature attacker, Creature victim, boolean throughBase, Boolean survives) {
        begin();
        Terminal.ANSWERS.clear();
        Object target = make(victim);
        Class<?> own = Classes.named(attacker.className);
        boolean baseTakesVictim = Members.method(declaredType(own), "kill", target) != null;
        Class<?> declared = throughBase && baseTakesVictim ? declaredType(own) : own;
        Object killer = attacker == victim ? target : make(attacker, declared);
        Method kill = Members.method(declared, "kill", target);
        Object[] args = {target};
        if (kill == null) {
            kill = Members.method(own, "kill");
            args = new Object[0];
            // Only a creature that never kills can do without a victim.
            if (kill == null || attacker.className.matches("Dragon|Genie")) {
                throw Verdict.skip(own.getSimpleName() + " has no method like kill(" + BASE + " other).");
            }
        }
        note(attacker.variable() + "." + kill.getName() + "(" + (args.length == 0 ? "" : victim.variable()) + ");");
        Supplier<String> blow = blow(kill, killer, args);
        String said = killer == target ? orRefusal(blow) : blow.get();
        if (survives != null) expectAlive(victim, target, survives);
        if (killer != target) expectAlive(attacker, killer, true);
        return said;
    }

    private static Supplier<String> blow(Method kill, Object killer, Object[] args) {
        return () -> said(Members.call(kill, killer, args));
    }

    private static Object make(Creature creature) {
        return make(creature, declaredType(Classes.named(creature.className)));
    }

    private static Object make(Creature creature, Class<?> declared) {
        String name = fromFile(creature.name);
        String color = fromFile(creature.color);
        Object made = create(creature.variable(), declared, Classes.named(creature.className),
            new Object[] {name, fromFile(creature.type), color, creature.age},
            new Object[] {name, color, creature.age});
        if (creature.gear != null) equip(creature, made);
        return made;
    }

    private static void equip(Creature creature, Object made) {
        Terminal.ANSWERS.putIfAbsent(creature.gear.toLowerCase(Locale.ROOT), creature.hasGear);
        String owner = "((" + made.getClass().getSimpleName() + ") " + creature.variable() + ").";
        Method setter = Members.method(made.getClass(), "set(has)?" + creature.gear, true);
        Field field = Members.field(made.getClass(), "(has)?" + creature.gear);
        if (setter != null) {
            note(owner + setter.getName() + "(" + creature.hasGear + ");");
            Members.call(setter, made, creature.hasGear);
        } else if (field != null && field.getType() == boolean.class) {
            note(owner + field.getName() + " = " + creature.hasGear + ";");
            Members.write(field, made, creature.hasGear);
        } else {
            throw Verdict.skip(creature.className + " has no method like set" + creature.gear + "(boolean).");
        }
    }

    /** The student's topmost class above this one, which is the type that their game's list holds. */
    private static Class<?> declaredType(Class<?> type) {
        return Classes.isStudents(type.getSuperclass()) ? declaredType(type.getSuperclass()) : type;
    }

    private static String describe(Creature creature, Object made) {
        note(creature.variable() + ".toString()");
        return Members.text(made);
    }

    /** What the student's base class says of the same values, or null if it cannot be asked. */
    private static String ownBaseText(Creature creature) {
        Object[] args = {creature.name, creature.type, creature.color, creature.age};
        try {
            Constructor<?> constructor = Members.constructor(Classes.named(BASE), args);
            return constructor == null ? null : Members.text(Members.make(constructor, args));
        } catch (Verdict unreachable) {
            return null;
        }
    }

    private static void expectProperty(Creature creature, Object made, String property, Object expected) {
        String name = "(get|is|has)(is|has)?" + spelling(property);
        Method getter = Members.required(made.getClass(), name, "get" + property + "()");
        expectValue(creature.variable() + "." + getter.getName() + "()", expected, Members.call(getter, made));
    }

    private static String spelling(String property) {
        return property.replace("Color", "Colou?r");
    }

    private static void expectAlive(Creature creature, Object made, boolean expected) {
        Object alive = Members.read(made, "alive");
        if (!(alive instanceof Boolean)) throw Verdict.skip(creature.className + " has no method like getAlive().");
        expect(alive.equals(expected), state(creature, expected), state(creature, !expected));
    }

    private static String state(Creature creature, boolean alive) {
        return creature.variable() + (alive ? " is alive" : " is dead");
    }

    private static void expectWords(String words, String said) {
        expect(essence(said).contains(essence(words)), "it prints " + literal(words), printed(said));
    }

    private static String printed(String said) {
        return "it printed " + (said.isEmpty() ? "nothing" : literal(said));
    }
}
