import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = new ArrayList<>();
        l.add("a"); l.add("b");
        try {
            for (String s : l) if (s.equals("b")) l.remove(s);
        } catch (ConcurrentModificationException e) {
            System.out.println(e + " " + l); // prints: java.util.ConcurrentModificationException [a]
        }
    }
}
