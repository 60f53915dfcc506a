import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Integer> l = new ArrayList<>();
        l.add(1); l.add(2);
        for (int n : l) { l.add(3); l.remove(2); } // throws: java.util.ConcurrentModificationException
    }
}
