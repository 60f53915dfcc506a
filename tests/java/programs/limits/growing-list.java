// runs out: of time, stack or memory
import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<int[]> l = new ArrayList<>();
        while (true) l.add(new int[1000]);
    }
}
