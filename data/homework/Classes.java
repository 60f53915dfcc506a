import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Finds and loads the student's classes, in any package. "javac *.java" leaves a package's classes
 * beside their sources, where Java itself would not look for them.
 */
final class Classes extends ClassLoader {
    private static final int DEEPEST_PACKAGE = 6;

    /** Copying a folder can leave a source a moment newer than its class. */
    private static final long COPY_MILLIS = 2000;

    /** By full name. A folder's own classes come before those of its subfolders. */
    private static final Map<String, File> FILES = new LinkedHashMap<>();

    private static Classes loader;

    /** The latest picture that the student's code asked for in vain. */
    static volatile String missingPicture;

    static {
        for (String root : System.getProperty("java.class.path").split(File.pathSeparator)) {
            search(new File(root.isEmpty() ? "." : root), "", 0);
        }
    }

    /** Each rule gets the classes anew, so that static fields carry nothing over. */
    static void forget() {
        loader = new Classes();
    }

    /** The class of this name, in any letter case, or of its plural. */
    static Class<?> named(String simpleName) {
        for (String wanted : Arrays.asList(simpleName, simpleName + "s")) {
            for (String name : FILES.keySet()) {
                if (name.replaceAll(".*[.$]", "").equalsIgnoreCase(wanted)) return loader.define(name);
            }
            requireUnbroken(wanted);
        }
        throw Verdict.skip("There is no compiled class " + simpleName + " here. Put Check.java beside "
            + simpleName + ".java, and run it there.");
    }

    /** Whether a class of this file's name is at least as new as the file. */
    static boolean isCompiled(File source) {
        String name = source.getName().replaceAll("java$", "class");
        return FILES.values().stream()
            .anyMatch(file -> file.getName().equals(name) && file.lastModified() >= source.lastModified());
    }

    /** The property that names a class's file, if that does not compile. */
    static String brokenKey(String simpleName) {
        return "check.broken." + simpleName.toLowerCase(Locale.ROOT);
    }

    private static void requireUnbroken(String simpleName) {
        String file = System.getProperty(brokenKey(simpleName));
        if (file != null) throw Verdict.skip(file + " does not compile. Fix the first NOTE at the top.");
    }

    static boolean isStudents(Class<?> type) {
        return type != null && type.getClassLoader() instanceof Classes;
    }

    /** The student's own line in a stack trace, as " (Dragon.java, line 12)". */
    static String lineIn(StackTraceElement[] trace) {
        for (StackTraceElement frame : trace) {
            if (FILES.containsKey(frame.getClassName()) && frame.getLineNumber() > 0) {
                return " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
            }
        }
        return "";
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return FILES.containsKey(name) ? define(name) : super.loadClass(name, resolve);
    }

    /** Finds a picture that lies beside the classes or the sources of a package. */
    @Override
    protected URL findResource(String path) {
        for (Map.Entry<String, File> each : FILES.entrySet()) {
            String folder = packageOf(each.getKey()).replace('.', '/');
            if (!path.startsWith(folder)) continue;
            for (File beside : Arrays.asList(each.getValue().getParentFile(), new File("."))) {
                File file = new File(beside, path.substring(folder.length()));
                try {
                    if (file.exists()) return file.toURI().toURL();
                } catch (MalformedURLException e) {
                    return null;
                }
            }
        }
        if (path.matches("(?i).*\\.(png|gif|jpe?g|bmp)")) missingPicture = path;
        return null;
    }

    private synchronized Class<?> define(String name) {
        Class<?> known = findLoadedClass(name);
        if (known != null) return known;
        // Only what was compiled just now, which is first on the class path, is surely not a broken file's old class.
        String firstRoot = System.getProperty("java.class.path").split(File.pathSeparator)[0];
        if (!FILES.get(name).toPath().startsWith(firstRoot)) requireUnbroken(name.replaceAll(".*[.$]", ""));
        requireFresh(FILES.get(name));
        try {
            byte[] bytes = Files.readAllBytes(FILES.get(name).toPath());
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new NoClassDefFoundError(name);
        }
    }

    /** When javac finds an error it leaves the old class in place, and that must not pass for the new code. */
    private static void requireFresh(File compiled) {
        File source = new File(compiled.getParentFile(), compiled.getName().replaceAll("class$", "java"));
        long changed = source.lastModified();
        if (changed > compiled.lastModified() + COPY_MILLIS && changed <= System.currentTimeMillis()) {
            throw Verdict.skip(source.getName() + " changed after it was compiled. Run: javac *.java");
        }
    }

    /** A subfolder counts only as a package, so old copies in bin/ or backup/ are left alone. */
    private static void search(File folder, String asPackage, int depth) {
        File[] files = folder.listFiles();
        if (files == null || depth > DEEPEST_PACKAGE) return;
        Arrays.sort(files);
        for (File file : files) {
            if (!file.getName().matches("(?!Check[.$]).*\\.class")) continue;
            String name = nameIn(file);
            if (name != null && (depth == 0 || packageOf(name).equals(asPackage))) FILES.putIfAbsent(name, file);
        }
        for (File file : files) {
            if (file.getName().matches("[\\p{L}\\w]+")) search(file, asPackage + file.getName() + ".", depth + 1);
        }
    }

    /** With its last dot, or empty. */
    private static String packageOf(String name) {
        return name.substring(0, name.lastIndexOf('.') + 1);
    }

    /** The full name in a class file, or null. Chapter 4 of the JVM specification has the format. */
    private static String nameIn(File file) {
        // How many bytes follow each tag of the constant pool.
        int[] sizes = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        try {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file.toPath())));
            in.skipBytes(8);
            Object[] pool = new Object[in.readUnsignedShort()];
            for (int i = 1; i < pool.length; i++) {
                int tag = in.readUnsignedByte();
                if (tag == 1) pool[i] = in.readUTF();
                else if (tag == 7) pool[i] = in.readUnsignedShort();
                else in.skipBytes(sizes[tag]);
                if (sizes[tag] == 8) i++;
            }
            in.skipBytes(2);
            return ((String) pool[(Integer) pool[in.readUnsignedShort()]]).replace('/', '.');
        } catch (IOException | RuntimeException e) {
            return null;
        }
    }
}
