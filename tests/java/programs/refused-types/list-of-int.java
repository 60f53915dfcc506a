import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<int> l = new ArrayList<>(); // does not compile: unexpected type
    }
}
