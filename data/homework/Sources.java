import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles the student's files into a folder of its own, and leaves out those that do not compile. */
final class Sources {
    /** The first error of each file that was left out. */
    final Map<File, String> errors = new LinkedHashMap<>();
    /** Null if everything was compiled already, or there is no compiler. */
    File compiled;

    Sources(String classPath) throws IOException, InterruptedException {
        File[] found = new File(".").listFiles(
            (folder, name) -> name.matches("(?!Check\\b|\\.|\\w+-info\\.).*\\.java"));
        List<File> files = new ArrayList<>(Arrays.asList(found == null ? new File[0] : found));
        File javac = javac();
        if (javac == null || files.stream().allMatch(Classes::isCompiled)) return;
        // Of two files with the same class, javac blames the later, which should be "Dragon copy.java".
        files.sort(Comparator.comparing((File file) -> file.getName().length()).thenComparing(File::getName));
        compiled = Files.createTempDirectory("check").toFile();
        String sourcePath = ".";
        while (!files.isEmpty() && !compile(javac, classPath, sourcePath, files)) {
            if (files.removeAll(errors.keySet())) continue;
            // A file that is left needs one that is broken. Hidden from that, it gets an error of its own.
            if (!sourcePath.equals(".")) break;
            sourcePath = compiled.getPath();
        }
    }

    /** Tells the second process which classes are in the files that were left out. */
    List<String> properties() throws IOException {
        List<String> properties = new ArrayList<>();
        for (File file : errors.keySet()) {
            String text = new String(Files.readAllBytes(file.toPath()), StandardCharsets.ISO_8859_1);
            Matcher declared = Pattern.compile("\\bclass\\s+(\\w+)").matcher(text);
            while (declared.find()) properties.add("-D" + Classes.brokenKey(declared.group(1)) + "=" + file.getName());
        }
        return properties;
    }

    void delete() {
        if (compiled != null) delete(compiled);
    }

    private static void delete(File file) {
        File[] inside = file.listFiles();
        for (int i = 0; inside != null && i < inside.length; i++) delete(inside[i]);
        file.delete();
    }

    private boolean compile(File javac, String classPath, String sourcePath, List<File> files)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(Arrays.asList(javac.getPath(), "-J-Duser.language=en",
            "-J-XX:TieredStopAtLevel=1", "-nowarn", "-proc:none", "-Xmaxerrs", "10000",
            "-d", compiled.getPath(), "-cp", classPath, "-sourcepath", sourcePath));
        for (File file : files) command.add(file.getPath());
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(process.getInputStream()))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Matcher error = Pattern.compile("(.+\\.java):(\\d+): error: (.*)").matcher(line);
                if (!error.matches()) continue;
                errors.putIfAbsent(new File(error.group(1)), "line " + error.group(2) + ": " + error.group(3));
            }
        }
        return process.waitFor() == 0;
    }

    /** Java 8 runs from a folder inside its JDK. */
    private static File javac() {
        for (String path : Arrays.asList("bin/javac", "bin/javac.exe", "../bin/javac", "../bin/javac.exe")) {
            File file = new File(System.getProperty("java.home"), path);
            if (file.isFile()) return file;
        }
        return null;
    }
}
