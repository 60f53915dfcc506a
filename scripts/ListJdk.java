// Writes what the Java engine knows of the JDK: the names of its classes, and the signatures of
// those that the engine models. Run it with JDK 17, through `npm run jdk`.
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

public class ListJdk {
    /** Each class comes after its parents. */
    static final Set<Class<?>> MODELLED = new LinkedHashSet<>(List.of(
        Object.class, Class.class, CharSequence.class, Comparable.class, String.class,
        StringBuilder.class, Math.class, System.class, java.io.PrintStream.class, Number.class,
        Integer.class, Long.class, Double.class, Character.class, Boolean.class, Iterable.class,
        Iterator.class, Collection.class, List.class, AbstractList.class, ArrayList.class,
        Random.class, Arrays.class, Objects.class, Throwable.class, Exception.class, Error.class,
        RuntimeException.class, ArithmeticException.class, ArrayStoreException.class,
        IndexOutOfBoundsException.class, ArrayIndexOutOfBoundsException.class,
        StringIndexOutOfBoundsException.class, ClassCastException.class,
        IllegalArgumentException.class, IllegalStateException.class, NumberFormatException.class,
        NegativeArraySizeException.class, NullPointerException.class,
        UnsupportedOperationException.class, ConcurrentModificationException.class,
        NoSuchElementException.class, InputMismatchException.class, IllegalFormatException.class,
        IllegalFormatConversionException.class, MissingFormatArgumentException.class,
        UnknownFormatConversionException.class, IllegalFormatPrecisionException.class,
        CloneNotSupportedException.class, InterruptedException.class, java.io.IOException.class,
        AssertionError.class, LinkageError.class, ExceptionInInitializerError.class,
        NoClassDefFoundError.class, IncompatibleClassChangeError.class, AbstractMethodError.class,
        IllegalAccessError.class, VirtualMachineError.class, StackOverflowError.class,
        OutOfMemoryError.class));

    public static void main(String[] args) throws Exception {
        List<String> lines = new ArrayList<>(List.of("# Written by `npm run jdk`."));
        Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
        Map<String, String> packages = new TreeMap<>();
        for (Module module : ModuleLayer.boot().modules()) {
            for (String name : module.getPackages()) {
                if (!module.isExported(name) || !name.startsWith("java")) continue;
                packages.put(name, classesIn(name, modules.resolve(module.getName())));
            }
        }
        packages.forEach((name, classes) -> lines.add("package " + name + " " + classes));
        for (Class<?> type : MODELLED) {
            lines.add(header(type));
            members(type).sorted().distinct().forEach(member -> lines.add("  " + member));
        }
        Files.write(Path.of(args[0]), lines);
    }

    static String classesIn(String name, Path module) throws Exception {
        List<String> found = new ArrayList<>();
        for (Path file : Files.list(module.resolve(name.replace('.', '/'))).sorted().toList()) {
            String fileName = file.getFileName().toString();
            if (!fileName.matches("\\w+\\.class")) continue;
            Class<?> type = Class.forName(
                name + "." + fileName.replace(".class", ""), false, ClassLoader.getSystemClassLoader());
            if (Modifier.isPublic(type.getModifiers())) found.add(type.getSimpleName());
        }
        return String.join(" ", found);
    }

    /** As in `class public,final java.lang.String - Object Comparable<String> CharSequence`. */
    static String header(Class<?> type) {
        Stream<String> parents = Stream
            .concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
            .map(parent -> isModelled(parent) ? show(parent) : isInterface(parent) ? "" : "Object")
            .filter(parent -> !parent.isEmpty());
        if (type == StringBuilder.class) parents = Stream.of("Object Comparable<StringBuilder> CharSequence");
        String variable = type.getTypeParameters().length == 0 ? "-" : type.getTypeParameters()[0].getName();
        return String.join(" ", type.isInterface() ? "interface" : "class", modifiers(type.getModifiers()),
            type.getName(), variable, parents.collect(Collectors.joining(" "))).trim();
    }

    /** A class also lists what it inherits from parents that are not modelled. */
    static Stream<String> members(Class<?> type) {
        Stream<Method> inherited = Stream.of(type.getMethods()).filter(m -> !MODELLED.contains(m.getDeclaringClass()));
        return Stream.of(
                Stream.of(type.getDeclaredFields()).filter(ListJdk::isVisible).map(ListJdk::field),
                Stream.of(type.getDeclaredConstructors()).filter(ListJdk::isVisible).map(c -> signature(c, "void", "new")),
                Stream.concat(Stream.of(type.getDeclaredMethods()), inherited)
                    .filter(m -> isVisible(m) && !standsInForAnother(m))
                    .map(m -> signature(m, show(m.getGenericReturnType()), m.getName())),
                Stream.of(type.getClasses()).map(inner -> "class public - " + inner.getSimpleName()))
            .flatMap(each -> each);
    }

    static boolean standsInForAnother(Method method) {
        return method.isBridge() && Stream.of(method.getDeclaringClass().getDeclaredMethods())
            .anyMatch(other -> !other.isBridge() && other.getName().equals(method.getName()));
    }

    static String field(Field field) {
        return String.join(" ", "field", modifiers(field.getModifiers()), show(field.getType()), field.getName());
    }

    /** As in `method public,static,varargs String format String;Object[]`, then what it throws. */
    static String signature(Executable member, String result, String name) {
        String flags = modifiers(member.getModifiers()) + (member.isVarArgs() ? ",varargs" : "")
            + (member instanceof Method method && method.isDefault() ? ",default" : "");
        return String.join(" ", "method", flags, result, name,
            show(member.getGenericParameterTypes()), show(member.getExceptionTypes())).trim();
    }

    static String modifiers(int bits) {
        int kept = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;
        return Modifier.toString(bits & kept).replace(' ', ',');
    }

    static String show(Type[] types) {
        return Stream.of(types).map(ListJdk::show).collect(Collectors.joining(";"));
    }

    static String show(Type type) {
        if (type instanceof Class<?> plain) return plain.getSimpleName();
        if (type instanceof GenericArrayType array) return show(array.getGenericComponentType()) + "[]";
        if (type instanceof WildcardType wildcard) return "?" + show(wildcard.getUpperBounds());
        if (!(type instanceof ParameterizedType generic)) return type.getTypeName();
        return show(generic.getRawType()) + (isModelled(type) ? "<" + show(generic.getActualTypeArguments()) + ">" : "");
    }

    static Class<?> raw(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    static boolean isModelled(Type type) {
        return MODELLED.contains(raw(type));
    }

    static boolean isInterface(Type type) {
        return raw(type).isInterface();
    }

    static boolean isVisible(Member member) {
        return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }
}
