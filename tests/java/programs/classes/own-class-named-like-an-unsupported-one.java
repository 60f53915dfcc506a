class Scanner { String next() { return "mine"; } }
class Map { int size = 3; }
class Character { String name = "hero"; }

class Main {
    public static void main(String[] args) {
        System.out.println(new Scanner().next() + new Map().size + new Character().name); // prints: mine3hero
    }
}
