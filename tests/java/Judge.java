import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.tools.javac.api.JavacTaskPool;
import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.*;
import java.util.stream.Collectors;
import javax.tools.*;

/**
 * Compiles and runs programs in memory, all in one JVM. A line of input is one program: the names
 * and texts of its files. A line of output is its verdict: how it ended, the line, Java's words, what
 * it printed, and the line of `main` behind each line printed. Fields are in Base64, between tabs.
 */
public class Judge {
    static final int MOST_OUTPUT = 100_000;
    /** Processor time, so that a busy machine changes no verdict. */
    static final long MOST_NANOSECONDS = 400_000_000L;
    static final String LOADER = "program";

    /** Keeps what javac has read of the library, which is most of a small program's cost. */
    static JavacTaskPool pool = new JavacTaskPool(1);
    static final List<String> OPTIONS = List.of("-proc:none");
    static final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    static final JavaFileManager FILES = new ForwardingJavaFileManager<JavaFileManager>(
            ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, UTF_8)) {
        @Override
        public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject from) {
            return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                }
            };
        }

        @Override
        public Iterable<JavaFileObject> list(Location at, String name, Set<JavaFileObject.Kind> kinds, boolean deep) throws IOException {
            return at == StandardLocation.CLASS_PATH ? List.of() : super.list(at, name, kinds, deep);
        }
    };

    record Verdict(String end, long line, String words) {}

    /** On a few odd programs javac itself fails, or writes a class that the JVM turns down. */
    static final Verdict BROKE = new Verdict("broke", 0, "");

    public static void main(String[] args) throws Exception {
        if (Runtime.version().feature() != 17) throw new IllegalStateException("The judge must be JDK 17.");
        var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream answers = System.out;
        System.setIn(InputStream.nullInputStream());
        for (String request; (request = requests.readLine()) != null; ) {
            var output = new Output();
            System.setOut(new PrintStream(output, true, UTF_8));
            Verdict verdict = compile(request.split("\t", -1));
            if (verdict == null) verdict = run(output);
            answers.println(List.of(verdict.end, verdict.line, verdict.words, output.bytes.toString(UTF_8), output.lines)
                .stream()
                .map(field -> Base64.getEncoder().encodeToString(field.toString().getBytes(UTF_8)))
                .collect(Collectors.joining("\t")));
        }
        System.exit(0);
    }

    static String decode(String field) {
        return new String(Base64.getDecoder().decode(field), UTF_8);
    }

    /** Gives javac's first error, or null when `classes` holds the program. */
    static Verdict compile(String[] fields) {
        List<JavaFileObject> sources = new ArrayList<>();
        for (int i = 0; i < fields.length; i += 2) {
            String text = decode(fields[i + 1]);
            sources.add(new SimpleJavaFileObject(URI.create("memory:///" + decode(fields[i])), JavaFileObject.Kind.SOURCE) {
                @Override
                public CharSequence getCharContent(boolean lenient) {
                    return text;
                }
            });
        }
        classes.clear();
        var found = new DiagnosticCollector<JavaFileObject>();
        if (pool.getTask(Writer.nullWriter(), FILES, found, OPTIONS, null, sources, task -> task.call())) return null;
        for (var error : found.getDiagnostics()) {
            if (error.getKind() != Diagnostic.Kind.ERROR) continue;
            // A class file's limit leaves a half-written class behind, which would spoil the next one.
            if (error.getCode().startsWith("compiler.err.limit")) pool = new JavacTaskPool(1);
            return new Verdict("refused", error.getLineNumber(), error.getMessage(Locale.ROOT).split("\n")[0]);
        }
        pool = new JavacTaskPool(1);
        return BROKE;
    }

    @SuppressWarnings("deprecation")
    static Verdict run(Output output) throws Exception {
        var loader = new ClassLoader(LOADER, ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] code = classes.get(name).toByteArray();
                return defineClass(name, code, 0, code.length);
            }
        };
        String name = classes.keySet().stream().filter(each -> each.matches("(.*\\.)?Main")).findAny().orElseThrow();
        Verdict[] verdict = { new Verdict("ran", 0, "") };
        Thread thread = new Thread(() -> {
            try {
                Method main = loader.loadClass(name).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException wrapped) {
                verdict[0] = threw(wrapped.getCause());
            } catch (Throwable thrown) {
                verdict[0] = threw(thrown);
            }
        }, "main");
        thread.start();
        boolean stopped = false;
        for (thread.join(20); thread.isAlive(); thread.join(20)) {
            long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
            if (used < MOST_NANOSECONDS && !output.full()) continue;
            stopped = true;
            thread.stop();
        }
        return stopped || output.full() ? new Verdict("endless", 0, "") : verdict[0];
    }

    static Verdict threw(Throwable thrown) {
        if (thrown instanceof VerifyError) return BROKE;
        if (thrown instanceof VirtualMachineError) return new Verdict("endless", 0, "");
        // A class that fails to load is noticed where it is first used, but the fault is in its cause.
        Throwable origin = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
        List<Integer> lines = linesOf(origin.getStackTrace());
        return new Verdict("threw", lines.isEmpty() ? 0 : lines.get(0), thrown.getClass().getName());
    }

    /** The program's own lines in a stack, innermost first. */
    static List<Integer> linesOf(StackTraceElement[] stack) {
        return Arrays.stream(stack)
            .filter(frame -> LOADER.equals(frame.getClassLoaderName()))
            .map(StackTraceElement::getLineNumber)
            .toList();
    }

    static class Output extends OutputStream {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        final List<Integer> lines = new ArrayList<>();
        boolean atStart = true;

        boolean full() {
            return bytes.size() >= MOST_OUTPUT;
        }

        @Override
        public void write(int next) {
            if (full()) return;
            if (atStart) lines.add(0);
            bytes.write(next);
            if (atStart || next == '\n') {
                List<Integer> stack = linesOf(new Throwable().getStackTrace());
                if (!stack.isEmpty()) lines.set(lines.size() - 1, stack.get(stack.size() - 1));
            }
            atStart = next == '\n';
        }
    }
}
