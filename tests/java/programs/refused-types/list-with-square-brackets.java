import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = new ArrayList<>();
        System.out.println(l[0]); // does not compile: array required, but java.util.List<java.lang.String> found
    }
}
