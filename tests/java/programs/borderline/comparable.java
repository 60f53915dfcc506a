class Gem implements Comparable<Gem> { public int compareTo(Gem o) { return 0; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new Gem().compareTo(null)); // prints: 0
    }
}
