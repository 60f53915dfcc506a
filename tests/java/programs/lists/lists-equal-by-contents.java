import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Integer> a = new ArrayList<>(), b = new ArrayList<>(50);
        a.add(1000); b.add(1000);
        System.out.println(a.equals(b) + " " + (a == b) + " " + (a.get(0) == b.get(0)) + " " + a.hashCode()); // prints: true false false 1031
    }
}
