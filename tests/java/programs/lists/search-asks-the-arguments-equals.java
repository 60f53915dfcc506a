import java.util.ArrayList;
import java.util.List;

class Gem {
    String name;
    Gem(String name) { this.name = name; }
    public boolean equals(Object o) { System.out.println(name + " asked"); return o != null; }
}

class Main {
    public static void main(String[] args) {
        List<Gem> l = new ArrayList<>();
        l.add(null); l.add(new Gem("kept"));
        System.out.println(l.indexOf(new Gem("sought")) + " " + l.contains(null)); // prints: sought asked
                                                                                   // prints: sought asked
                                                                                   // prints: 1 true
    }
}
