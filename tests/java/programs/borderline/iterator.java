import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = new ArrayList<>(List.of("a"));
        Iterator<String> each = l.iterator();
        each.next();
        each.remove();
        System.out.println(l); // prints: []
    }
}
