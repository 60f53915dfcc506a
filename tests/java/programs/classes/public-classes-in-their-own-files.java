public class Main {
    public static void main(String[] args) {
        System.out.println(new Troll().name()); // prints: troll
    }
}
// file: Troll.java
public class Troll { String name() { return "troll"; } }
