import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Integer> l = new ArrayList<>();
        l.add(1); l.add(null);
        for (double d : l) // throws: java.lang.NullPointerException
            System.out.println(d); // prints: 1.0
    }
}
