import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = new ArrayList<>();
        l.add(1); // does not compile: incompatible types: int cannot be converted to java.lang.String
    }
}
