import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Prints a line for each rule. The rules run in a second Java process, because nothing else can
 * stop an endless loop or outlive System.exit on every version of Java.
 */
final class Report {
    private final List<Rule> rules;
    private final String workerFlag;
    private final List<String[]> results = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    Report(List<Rule> rules, String workerFlag) {
        this.rules = rules;
        this.workerFlag = workerFlag;
    }

    /** Returns the exit code. */
    int run(boolean isForGradescope) throws IOException, InterruptedException, URISyntaxException {
        String classPath = System.getProperty("java.class.path");
        if (classPath.isEmpty()) classPath = ".";
        String modulePath = System.getProperty("jdk.module.path");
        if (modulePath != null) classPath = modulePath + File.pathSeparator + classPath;
        Sources sources = new Sources(classPath);
        sources.errors.forEach((file, error) ->
            note(Worker.printable("NOTE  " + file.getName() + " does not compile, so it is left out (" + error + ").")));
        if (sources.compiled != null) classPath = sources.compiled + File.pathSeparator + classPath;
        while (results.size() < rules.size()) {
            try {
                runWorker(classPath, sources.properties());
            } catch (IOException e) {
                print("SKIP", "Reason:   The check could not start Java: " + e.getMessage());
            }
        }
        sources.delete();
        int code = summarize();
        if (isForGradescope) System.out.println("Wrote " + Gradescope.write(rules, results, notes) + ".");
        return code;
    }

    private int summarize() {
        long passed = count("PASS");
        long failed = count("FAIL");
        long skipped = count("SKIP");
        System.out.println();
        note(passed + " passed, " + failed + " failed, " + skipped + " skipped.");
        if (failed > 0) {
            note("Start with the first FAIL. One mistake can fail several rules.");
            return 1;
        }
        if (passed == 0) {
            note("NOTHING WAS CHECKED. Read the reason under the first SKIP.");
            return 2;
        }
        note(skipped > 0
            ? "A skipped rule was not checked, so it may still be wrong. Read its reason."
            : "Your classes follow every rule in this list. Test your main program yourself.");
        return 0;
    }

    private long count(String status) {
        return results.stream().filter(result -> result[0].equals(status)).count();
    }

    /** A line about the whole solution. */
    private void note(String line) {
        System.out.println(line);
        notes.add(line);
    }

    /** Runs the remaining rules, until they end or one of them ends the process. */
    private void runWorker(String classPath, List<String> properties)
            throws IOException, InterruptedException, URISyntaxException {
        int first = results.size();
        List<String> command = new ArrayList<>(Arrays.asList(
            new File(System.getProperty("java.home"), "bin/java").getPath(),
            "-XX:+IgnoreUnrecognizedVMOptions", "-XX:TieredStopAtLevel=1", // A quick start matters most.
            "-Xmx256m", "-Djava.awt.headless=true", "-cp", classPath));
        command.addAll(properties);
        command.addAll(Arrays.asList(program(), workerFlag, String.valueOf(first)));
        Process worker = new ProcessBuilder(command).redirectErrorStream(true).start();
        boolean started = false;
        String lastWords = "";
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(worker.getInputStream()))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.equals(Worker.READY)) started = true;
                else if (line.startsWith(Worker.RESULT)) print(line.substring(Worker.RESULT.length()).split("\t"));
                else lastWords = line;
            }
        }
        int code = worker.waitFor();
        if (!started) throw new IOException(lastWords);
        if (results.size() == first) {
            print("FAIL", "Expected: the program goes on", "Found:    Java stopped with exit code " + code,
                "Look at:  " + rules.get(first).place);
        }
    }

    /** This class's name, or its source file if it was started as "java Check.java". */
    private static String program() throws URISyntaxException {
        CodeSource source = Check.class.getProtectionDomain().getCodeSource();
        boolean isSource = source != null && source.getLocation().getPath().endsWith(".java");
        return isSource ? new File(source.getLocation().toURI()).getPath() : Check.class.getName();
    }

    /** Takes PASS, FAIL or SKIP, and then the lines that explain it. */
    private void print(String... result) {
        System.out.println(result[0] + "  " + rules.get(results.size()).title);
        for (int i = 1; i < result.length; i++) System.out.println("      " + result[i]);
        results.add(result);
    }
}
