import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = new ArrayList<>();
        l.forEach(System.out::println);
    }
}
