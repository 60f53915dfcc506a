import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List l = new ArrayList();
        l.add(1);
        List<String> s = l;
        String first = s.get(0); // throws: java.lang.ClassCastException
    }
}
