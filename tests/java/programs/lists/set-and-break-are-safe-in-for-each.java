import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Integer> l = new ArrayList<>();
        l.add(1); l.add(2); l.add(3);
        for (int n : l) { l.set(2, n * 10); l.remove((Object) 99); }
        for (int n : l) { l.clear(); break; }
        System.out.println(l); // prints: []
    }
}
