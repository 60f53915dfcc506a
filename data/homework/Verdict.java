import java.util.Arrays;
import java.util.List;

/** Ends a rule early. It is an Error, so that a student's catch (Exception e) lets it through. */
final class Verdict extends Error {
    private static final long serialVersionUID = 1;

    final boolean isSkip;
    final String expected;
    /** What probably lies behind a failure, or null. */
    String explanation;

    private Verdict(boolean isSkip, String expected, String found, Throwable cause) {
        super(found, cause);
        this.isSkip = isSkip;
        this.expected = expected;
    }

    static Verdict skip(String reason) {
        return new Verdict(true, null, reason, null);
    }

    static Verdict fail(String expected, String found) {
        return new Verdict(false, expected, found, null);
    }

    /** The student's code threw something. */
    static Verdict thrown(Throwable thrown) {
        if (thrown instanceof Verdict) return (Verdict) thrown;
        if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
            return thrown(thrown.getCause());
        }
        if (thrown.getClass().getName().equals("java.awt.HeadlessException")) {
            return skip("Your code opens a window here, and the check runs without a screen.");
        }
        if (thrown instanceof LinkageError) {
            return skip("Java could not load a class (" + thrown + "). Compile all of your files again.");
        }
        StackTraceElement[] trace = thrown.getStackTrace();
        if (thrown instanceof StackOverflowError) trace = repeated(trace);
        return new Verdict(false, "no exception", thrown + Classes.lineIn(trace), thrown);
    }

    /** The calls of an endless recursion, without the innocent one in which the stack ran out. */
    private static StackTraceElement[] repeated(StackTraceElement[] trace) {
        List<StackTraceElement> calls = Arrays.asList(trace);
        return calls.stream()
            .filter(call -> calls.indexOf(call) != calls.lastIndexOf(call))
            .toArray(StackTraceElement[]::new);
    }
}
