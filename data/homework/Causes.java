import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;

/** Looks behind a failure, for causes that a student would not find where the rule points. */
final class Causes {
    private static final String NO_FILE = "(?s).*(IIOException|FileNotFoundException|NoSuchFileException).*";

    /** Why a constructor gave up, if that was for want of a picture. Otherwise null. */
    static String missingPicture(Verdict verdict) {
        Class<?> type = Members.beingMade;
        if (type == null) return null;
        String evidence = Terminal.printed();
        for (Throwable each = verdict.getCause(); each != null; each = each.getCause()) evidence += each;
        String picture = Classes.missingPicture;
        if (picture == null && !evidence.matches(NO_FILE)) return null;
        return "The constructor of " + type.getSimpleName() + " cannot find "
            + (picture == null ? "a picture or another file" : "the picture " + picture)
            + ". Copy your pictures into this folder, under the path that your code uses.";
    }

    /** Names fields that a subclass declares again, if the two copies have come apart. Otherwise null. */
    static String hiddenFields() {
        for (Object made : Steps.MADE) {
            for (Class<?> child = made.getClass(); Classes.isStudents(child); child = child.getSuperclass()) {
                Set<String> names = new LinkedHashSet<>();
                for (Field field : child.getDeclaredFields()) {
                    if (differsFromHidden(field, made)) names.add(field.getName());
                }
                if (names.isEmpty()) continue;
                return child.getSimpleName() + " declares " + String.join(", ", names) + " again, although "
                    + child.getSuperclass().getSimpleName() + " already has "
                    + (names.size() == 1 ? "that field" : "those fields")
                    + ". So the object has two copies, and their values differ. Keep only the parent's.";
            }
        }
        return null;
    }

    private static boolean differsFromHidden(Field field, Object made) {
        boolean isValue = field.getType().isPrimitive() || field.getType() == String.class;
        if (!isValue || Modifier.isStatic(field.getModifiers())) return false;
        Class<?> parent = field.getDeclaringClass().getSuperclass();
        for (; Classes.isStudents(parent); parent = parent.getSuperclass()) {
            for (Field hidden : parent.getDeclaredFields()) {
                if (hidden.getName().equals(field.getName())) {
                    return !Objects.equals(Members.read(field, made), Members.read(hidden, made));
                }
            }
        }
        return false;
    }
}
