import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Object> l = new ArrayList<>();
        l.add(1.0); l.add(l); l.add(null);
        System.out.println(l); // prints: [1.0, (this Collection), null]
    }
}
