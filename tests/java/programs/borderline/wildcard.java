import java.util.ArrayList;
import java.util.List;

class Main {
    public static void main(String[] args) {
        List<? extends Object> l = new ArrayList<String>();
        System.out.println(l); // prints: []
    }
}
