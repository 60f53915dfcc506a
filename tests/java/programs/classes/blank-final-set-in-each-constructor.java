class Gem {
    final int size;
    Gem() { this(1); }
    Gem(int size) { if (size > 5) this.size = 5; else this.size = size; }
}

class Main {
    public static void main(String[] args) {
        System.out.println(new Gem().size + " " + new Gem(9).size); // prints: 1 5
    }
}
