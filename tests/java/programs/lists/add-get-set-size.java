import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = new ArrayList<>();
        System.out.println(l + " " + l.isEmpty() + " " + l.add("a")); // prints: [] true true
        l.add(0, "b");
        System.out.println(l.set(1, "c") + l.get(0) + l.size() + l); // prints: ab2[b, c]
    }
}
