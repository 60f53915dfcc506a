import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Integer> l = List.of(1, 2);
        l.add(3); // throws: java.lang.UnsupportedOperationException
    }
}
