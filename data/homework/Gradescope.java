import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The results as Gradescope reads them. Each rule is worth a point, and a skipped one earns none. */
final class Gradescope {
    /** Where its autograders must leave the file. Anywhere else, it goes in the current folder. */
    private static final File ITS_FOLDER = new File("/autograder/results");

    /** Each result is PASS, FAIL or SKIP, and then the lines that explain it. */
    static File write(List<Rule> rules, List<String[]> results, List<String> notes) throws IOException {
        List<String> tests = new ArrayList<>();
        for (int i = 0; i < rules.size(); i++) {
            boolean passed = results.get(i)[0].equals("PASS");
            tests.add("  {\"name\": " + quoted(rules.get(i).title) + ", \"score\": " + (passed ? 1 : 0)
                + ", \"max_score\": 1, \"status\": " + quoted(passed ? "passed" : "failed")
                + ", \"output\": " + quoted(String.join("\n", Arrays.asList(results.get(i)))) + "}");
        }
        String json = "{\"output\": " + quoted(String.join("\n", notes))
            + ", \"tests\": [\n" + String.join(",\n", tests) + "\n]}\n";
        File file = new File(ITS_FOLDER.isDirectory() ? ITS_FOLDER : null, "results.json");
        Files.write(file.toPath(), json.getBytes(StandardCharsets.US_ASCII));
        return file;
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char each : text.toCharArray()) {
            boolean isPlain = each >= ' ' && each <= '~' && each != '"' && each != '\\';
            json.append(isPlain ? String.valueOf(each) : String.format("\\" + "u%04x", (int) each));
        }
        return json.append('"').toString();
    }
}
