import java.util.ArrayList;

class Main {
    public static void main(String[] args) {
        ArrayList<Integer> l = new ArrayList<Integer>();
        for (int n = 3; n >= 0; n--) l.add(n);
        System.out.println(l.remove(0) + " " + l.remove(Integer.valueOf(0)) + " " + l.remove((Object) 9) + " " + l); // prints: 3 true false [2, 1]
    }
}
