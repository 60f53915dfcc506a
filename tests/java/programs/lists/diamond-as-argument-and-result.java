import java.util.ArrayList;
import java.util.List;

class Main {
    static List<String> empty() { return new ArrayList<>(); }
    static int size(List<Integer> l) { return l.size(); }

    public static void main(String[] args) {
        System.out.println(empty().size() + size(new ArrayList<>())); // prints: 0
    }
}
