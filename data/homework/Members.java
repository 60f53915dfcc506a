import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;

/** Reaches the student's methods and fields. A name is a pattern, in which case and _ do not count. */
final class Members {
    /** Raising a pet asks for the same few members thousands of times. */
    private static final Map<List<Object>, Optional<Method>> METHODS = new HashMap<>();
    private static final Map<List<Object>, Optional<Field>> FIELDS = new HashMap<>();

    /** The class whose constructor is running, or has just failed. */
    static volatile Class<?> beingMade;

    /** The method that Java would choose for a variable of this type, or null. */
    static Method method(Class<?> type, String name, Object... args) {
        List<Object> key = new ArrayList<>(Arrays.<Object>asList(type, name));
        for (Object arg : args) key.add(arg.getClass());
        return METHODS.computeIfAbsent(key, k -> Optional.ofNullable(findMethod(type, name, args))).orElse(null);
    }

    private static Method findMethod(Class<?> type, String name, Object[] args) {
        Method best = null;
        for (Class<?> each = type; Classes.isStudents(each); each = each.getSuperclass()) {
            Method[] methods = each.getDeclaredMethods();
            Arrays.sort(methods, Comparator.comparing(Method::toString));
            for (Method method : methods) {
                if (method.isSynthetic() || !isCalled(method.getName(), name)) continue;
                if (!takes(method.getParameterTypes(), args)) continue;
                if (best == null || isNarrower(method, best)) best = method;
            }
        }
        return best;
    }

    /** The same, for a method that the rule cannot do without. */
    static Method required(Class<?> type, String name, String example, Object... args) {
        Method method = method(type, name, args);
        if (method == null) throw Verdict.skip(type.getSimpleName() + " has no method like " + example + ".");
        return method;
    }

    static Field field(Class<?> type, String name) {
        List<Object> key = Arrays.<Object>asList(type, name);
        return FIELDS.computeIfAbsent(key, k -> Optional.ofNullable(findField(type, name))).orElse(null);
    }

    private static Field findField(Class<?> type, String name) {
        for (Class<?> each = type; Classes.isStudents(each); each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (isCalled(field.getName(), name) && !isConstant(field)) return field;
            }
        }
        return null;
    }

    /** The constructor that takes these arguments, or null. */
    static Constructor<?> constructor(Class<?> type, Object... args) {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw Verdict.skip(type.getSimpleName() + " is abstract, so the check cannot make one.");
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (takes(constructor.getParameterTypes(), args)) return constructor;
        }
        return null;
    }

    static Object make(Constructor<?> constructor, Object... args) {
        constructor.setAccessible(true);
        Classes.missingPicture = null;
        beingMade = constructor.getDeclaringClass();
        Object made = watch(() -> constructor.newInstance(args));
        beingMade = null;
        return made;
    }

    static Object call(Method method, Object target, Object... args) {
        method.setAccessible(true);
        return watch(() -> method.invoke(target, args));
    }

    static String text(Object target) {
        return String.valueOf(watch(target::toString));
    }

    /** A value from its getter or else its field, or null if there is neither. */
    static Object read(Object target, String name) {
        Method getter = method(target.getClass(), "(get|is|has)(is|has)?(" + name + ")");
        if (getter != null && getter.getReturnType() != void.class) return call(getter, target);
        Field field = field(target.getClass(), "(is|has|my)?(" + name + ")");
        return field == null ? null : read(field, target);
    }

    static Object read(Field field, Object target) {
        field.setAccessible(true);
        return watch(() -> field.get(target));
    }

    static void write(Field field, Object target, Object value) {
        field.setAccessible(true);
        watch(() -> {
            field.set(target, value);
            return null;
        });
    }

    /** Every use of the student's code goes through here. */
    private static Object watch(Callable<Object> use) {
        Terminal.clear();
        try {
            return use.call();
        } catch (InvocationTargetException e) {
            throw Verdict.thrown(e.getCause());
        } catch (Throwable e) {
            throw Verdict.thrown(e);
        } finally {
            Terminal.throwIfInterrupted();
        }
    }

    private static boolean isCalled(String actual, String name) {
        return actual.replace("_", "").matches("(?i)" + name);
    }

    private static boolean isConstant(Field field) {
        return Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
    }

    private static boolean takes(Class<?>[] types, Object[] args) {
        if (types.length != args.length) return false;
        for (int i = 0; i < args.length; i++) {
            List<Class<?>> wider = Arrays.<Class<?>>asList(long.class, float.class, double.class);
            boolean widens = args[i] instanceof Integer && wider.contains(types[i]);
            if (!widens && !MethodType.methodType(types[i]).wrap().returnType().isInstance(args[i])) return false;
        }
        return true;
    }

    private static boolean isNarrower(Method one, Method other) {
        if (one.getParameterCount() != 1) return false;
        Class<?> mine = one.getParameterTypes()[0];
        Class<?> theirs = other.getParameterTypes()[0];
        return mine != theirs && theirs.isAssignableFrom(mine);
    }
}
