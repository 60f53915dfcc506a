import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<Integer> numbers = new ArrayList<>();
        numbers.add(1);
        List<String> words = (List<String>) (Object) numbers;
        System.out.println(words.get(0).length()); // throws: java.lang.ClassCastException
    }
}
