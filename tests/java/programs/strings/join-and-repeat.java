import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> names = new ArrayList<>();
        names.add("a");
        names.add(null);
        System.out.println(String.join("-", "x", "y") + String.join(", ", names) + String.join("/", "p q".split(" ")) + "ab".repeat(2)); // prints: x-ya, nullp/qabab
        "ab".repeat(-1); // throws: java.lang.IllegalArgumentException
    }
}
