import java.util.*;

class Main {
    public static void main(String[] args) {
        java.util.List<java.lang.String> names = new ArrayList<>();
        names.add(java.lang.String.valueOf(java.lang.Math.max(1, 2)));
        java.lang.System.out.println(names); // prints: [2]
    }
}
