import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = new ArrayList<>();
        l.add("a"); l.add("b"); l.add("c");
        for (String s : l) if (s.equals("b")) l.remove(s);
        System.out.println(l); // prints: [a, c]
    }
}
