import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = new ArrayList<>();
        l.add("x"); l.add("x"); l.add("y");
        for (int i = 0; i < l.size(); i++) if (l.get(i).equals("x")) l.remove(i);
        System.out.println(l); // prints: [x, y]
    }
}
