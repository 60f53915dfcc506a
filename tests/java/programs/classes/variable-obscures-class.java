class Cave { static int depth = 1; }
class Pit { int depth = 2; }

class Main {
    public static void main(String[] args) {
        System.out.println(Cave.depth); // prints: 1
        Pit Cave = new Pit();
        System.out.println(Cave.depth); // prints: 2
    }
}
