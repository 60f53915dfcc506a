import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** What the steps of every exercise share. Each step notes what it tries, as Java. */
class Steps {
    static final List<String> TRIED = new CopyOnWriteArrayList<>();
    /** The objects of the running step. */
    static final List<Object> MADE = new CopyOnWriteArrayList<>();

    /** Whether `fromFile` leaves a string the very object that a literal in the student's code is. */
    static boolean givesLiterals;
    /** Whether the running rule has used `fromFile`. */
    static boolean hasGivenStrings;

    /** A string as split() makes it: equal to the literal, but another object. */
    static String fromFile(String text) {
        hasGivenStrings = true;
        return givesLiterals ? text : new String(text);
    }

    static void begin() {
        TRIED.clear();
        MADE.clear();
        Members.beingMade = null;
    }

    static void note(String line) {
        TRIED.add(line);
    }

    static void inherits(String child, String parent) {
        begin();
        Class<?> type = Classes.named(child);
        note("looked at what " + child + " extends");
        Class<?> actual = type.getSuperclass();
        String found = child + " extends " + (actual == null ? "nothing" : actual.getSimpleName());
        expect(Classes.named(parent).isAssignableFrom(type), child + " is a kind of " + parent, found);
    }

    /** Makes an object with the first list of arguments that one of its constructors takes. */
    static Object create(String variable, Class<?> declared, Class<?> type, Object[]... choices) {
        for (Object[] args : choices) {
            Constructor<?> constructor = Members.constructor(type, args);
            if (constructor == null) continue;
            note(declared.getSimpleName() + " " + variable + " = " + construction(type, args) + ";");
            Object made = Members.make(constructor, args);
            MADE.add(made);
            return made;
        }
        throw Verdict.skip("No constructor fits " + construction(type, choices[0]) + ".");
    }

    static String construction(Class<?> type, Object[] args) {
        List<String> literals = new ArrayList<>();
        for (Object arg : args) literals.add(literal(arg));
        return "new " + type.getSimpleName() + "(" + String.join(", ", literals) + ")";
    }

    static void expect(boolean holds, String expected, String found) {
        if (!holds) throw Verdict.fail(expected, found);
    }

    static void expectValue(String what, Object expected, Object found) {
        boolean same = expected instanceof Number && found instanceof Number
            ? ((Number) expected).doubleValue() == ((Number) found).doubleValue()
            : expected.equals(found);
        expect(same, what + " is " + literal(expected), what + " is " + literal(found));
    }

    /** What the latest call printed, and returned if that is text. */
    static String said(Object returned) {
        return (Terminal.printed() + (returned instanceof String ? returned : "")).trim();
    }

    /** An exception that is thrown on purpose is one way to refuse. */
    static String orRefusal(Supplier<String> attack) {
        try {
            return attack.get();
        } catch (Verdict verdict) {
            Throwable cause = verdict.getCause();
            boolean isOnPurpose = cause instanceof IllegalStateException || cause instanceof IllegalArgumentException
                || cause instanceof UnsupportedOperationException
                || cause != null && Classes.isStudents(cause.getClass());
            if (!isOnPurpose) throw verdict;
            return cause.toString();
        }
    }

    /** Only the letters and digits, since spaces, punctuation and capitals may differ. */
    static String essence(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    static String literal(Object value) {
        if (value instanceof Character) return "'" + value + "'";
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }
}
