import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Character> l = new ArrayList<>();
        l.add('a');
        l.remove('a'); // throws: java.lang.IndexOutOfBoundsException
    }
}
