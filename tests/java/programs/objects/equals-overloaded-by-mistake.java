import java.util.ArrayList;
import java.util.List;

class Gem { public boolean equals(Gem o) { return true; } }

class Main {
    public static void main(String[] args) {
        Gem a = new Gem();
        Object b = new Gem();
        List<Gem> gems = new ArrayList<>();
        gems.add(a);
        System.out.println(a.equals(new Gem()) + " " + a.equals(b) + " " + gems.contains(b)); // prints: true false false
    }
}
