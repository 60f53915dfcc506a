import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<List<Integer>> rows = new ArrayList<>();
        rows.add(new ArrayList<>());
        rows.get(0).add(1);
        rows.add(rows.get(0));
        System.out.println(rows + " " + (rows.get(1).get(0) + 1)); // prints: [[1], [1]] 2
    }
}
