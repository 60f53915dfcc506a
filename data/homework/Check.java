// Checks your solution of the exercise "{{exercise}}"{{houseRule}}.
//
//   1. Put this file in the folder that holds your .java files.
//   2. In that folder, run:  javac Check.java
//      and then:             java Check
//   3. Fix the first FAIL, and run java Check again.
//
// It needs Java 8 or later. It sends nothing anywhere, and you do not need to read or change it.
// The exit code is 1 if a rule fails, 2 if no rule could be checked, and 0 otherwise.
// With --gradescope, it also writes Gradescope's results.json.
// Menagerie wrote this file. The expected values come from running its own classes.

// {{imports}}

// These are named so that a class of yours with the same name does not hide them.
import java.lang.Character;
import java.lang.Error;
import java.lang.Number;
import java.lang.Process;

public class Check {
    private static final String WORKER = "--from-rule";

    public static void main(String[] args) throws Exception {
        List<Rule> rules = Rules.all();
        if (args.length == 2 && args[0].equals(WORKER)) {
            Worker.run(rules.subList(Integer.parseInt(args[1]), rules.size()));
        } else if (args.length == 0 || args.length == 1 && args[0].equals("--gradescope")) {
            System.exit(new Report(rules, WORKER).run(args.length == 1));
        } else {
            System.err.println("Run it as: java Check   or as: java Check --gradescope");
            System.exit(2);
        }
    }

    // {{classes}}
}
