// runs out: of time, stack or memory
import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Object> a = new ArrayList<>(), b = new ArrayList<>();
        a.add(b);
        b.add(a);
        System.out.println(a);
    }
}
