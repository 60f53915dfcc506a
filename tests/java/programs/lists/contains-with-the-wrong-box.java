import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Long> l = new ArrayList<>();
        l.add(1L);
        System.out.println(l.contains(1) + " " + l.contains(1L) + " " + l.lastIndexOf(1L)); // prints: false true 0
    }
}
