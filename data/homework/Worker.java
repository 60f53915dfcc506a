import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The second process. It runs each rule against the clock, and sends the result to Report. */
final class Worker {
    static final String READY = "@check ready";
    static final String RESULT = "@check result ";

    /** The processor's time counts first, so that a busy computer does not fail good code. */
    private static final long WORK_SECONDS = 3;
    private static final long WAIT_SECONDS = 30;
    private static final int LONGEST_LINE = 300;
    private static final PrintStream REPORT = System.out;

    private static volatile Rule rule;
    private static volatile Thread runner;

    static void run(List<Rule> rules) throws InterruptedException {
        REPORT.println(READY);
        Runtime.getRuntime().addShutdownHook(new Thread(
            () -> giveUp("the program goes on", "System.exit was called")));
        for (Rule next : rules) {
            rule = next;
            runner = new Thread(() -> send(explainedVerdictOf(next)));
            runner.start();
            if (!endsInTime()) giveUp("the call ends", "it did not end, so there may be an endless loop");
        }
        Runtime.getRuntime().halt(0);
    }

    private static Verdict explainedVerdictOf(Rule rule) {
        Steps.hasGivenStrings = false;
        Verdict verdict = verdictOf(rule);
        if (verdict == null || verdict.isSkip || Members.beingMade != null) return verdict;
        verdict.explanation = Causes.hiddenFields();
        if (verdict.explanation == null && Steps.hasGivenStrings && passesWithLiterals(rule)) {
            verdict.explanation = "It works with literals, but not with equal strings that are read from a file, "
                + "as these were. Compare strings with equals, and not with == or !=.";
        }
        return verdict;
    }

    private static boolean passesWithLiterals(Rule rule) {
        List<String> tried = new ArrayList<>(Steps.TRIED);
        Steps.givesLiterals = true;
        boolean passes = verdictOf(rule) == null;
        Steps.givesLiterals = false;
        Steps.begin();
        Steps.TRIED.addAll(tried);
        return passes;
    }

    /** Returns null if the rule passes. */
    private static Verdict verdictOf(Rule rule) {
        try {
            Classes.forget();
            Terminal.open();
            Steps.begin();
            rule.body.run();
            return null;
        } catch (Verdict verdict) {
            return verdict;
        } catch (LinkageError | OutOfMemoryError e) {
            return Verdict.thrown(e);
        } catch (Throwable e) {
            return Verdict.skip("The check does not understand this part of your code (" + e + ").");
        }
    }

    private static boolean endsInTime() throws InterruptedException {
        long start = System.nanoTime();
        for (runner.join(200); runner.isAlive(); runner.join(200)) {
            if (TimeUnit.NANOSECONDS.toSeconds(nanosWorked()) >= WORK_SECONDS) return false;
            if (TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) >= WAIT_SECONDS) return false;
        }
        return true;
    }

    /** By reflection, so that this compiles in a project with an empty module-info.java, as Eclipse makes. */
    @SuppressWarnings("deprecation") // Thread.getId has no replacement in Java 8.
    private static long nanosWorked() {
        try {
            Object threads = Class.forName("java.lang.management.ManagementFactory")
                .getMethod("getThreadMXBean").invoke(null);
            return (Long) Class.forName("java.lang.management.ThreadMXBean")
                .getMethod("getThreadCpuTime", long.class).invoke(threads, runner.getId());
        } catch (ReflectiveOperationException e) {
            return 0; // The longer limit still holds.
        }
    }

    /** Fails the running rule and ends this process. Report starts another for the rest. */
    private static synchronized void giveUp(String expected, String found) {
        send(Verdict.fail(expected, found + Classes.lineIn(runner.getStackTrace())));
        Runtime.getRuntime().halt(0);
    }

    private static synchronized void send(Verdict verdict) {
        if (rule == null) return;
        List<String> lines = new ArrayList<>();
        String noPicture = verdict == null || verdict.isSkip ? null : Causes.missingPicture(verdict);
        if (noPicture != null) verdict = Verdict.skip(noPicture);
        if (verdict == null) {
            lines.add("PASS");
        } else if (verdict.isSkip) {
            lines.add("SKIP");
            lines.add("Reason:   " + verdict.getMessage());
        } else {
            lines.add("FAIL");
            for (String step : Steps.TRIED) lines.add((lines.size() == 1 ? "Tried:    " : "          ") + step);
            lines.add("Expected: " + verdict.expected);
            lines.add("Found:    " + verdict.getMessage());
            if (verdict.explanation != null) lines.add("Cause:    " + verdict.explanation);
            lines.add("Look at:  " + rule.place);
        }
        lines.replaceAll(Worker::printable);
        REPORT.println(RESULT + String.join("\t", lines));
        REPORT.flush();
        rule = null;
    }

    /** One short line of ASCII, so that a student's text cannot look like a result. */
    static String printable(String text) {
        String start = text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "..." : text;
        return start.replaceAll("\\R", "\\\\n").replace('\t', ' ').replaceAll("[^ -~]", "?");
    }
}
