class Gem {
    int size;
    Gem(int size) { this.size = size; }
    @Override public boolean equals(Object o) { return o instanceof Gem g && g.size == size; }
}

class Main {
    public static void main(String[] args) {
        Object a = new Gem(1);
        System.out.println(a.equals(new Gem(1)) + " " + a.equals("1") + " " + (a == new Gem(1))); // prints: true false false
    }
}
