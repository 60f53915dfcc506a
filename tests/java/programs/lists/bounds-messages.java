import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = new ArrayList<>();
        try { l.get(0); } catch (IndexOutOfBoundsException e) { System.out.println(e); } // prints: java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0
        try { l.add(1, "a"); } catch (IndexOutOfBoundsException e) { System.out.println(e); } // prints: java.lang.IndexOutOfBoundsException: Index: 1, Size: 0
        try { l.set(-1, "a"); } catch (IndexOutOfBoundsException e) { System.out.println(e); } // prints: java.lang.IndexOutOfBoundsException: Index -1 out of bounds for length 0
        try { l.remove(-1); } catch (IndexOutOfBoundsException e) { System.out.println(e); } // prints: java.lang.IndexOutOfBoundsException: Index -1 out of bounds for length 0
    }
}
