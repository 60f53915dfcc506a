import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<StringBuilder> a = new ArrayList<>();
        a.add(new StringBuilder("x"));
        List<StringBuilder> b = new ArrayList<>(a);
        b.get(0).append("y");
        b.addAll(a);
        System.out.println(a + " " + b); // prints: [xy] [xy, xy]
    }
}
