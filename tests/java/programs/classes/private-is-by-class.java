class Purse {
    private int gold;
    Purse(int gold) { this.gold = gold; }
    void rob(Purse other) { gold += other.gold; other.gold = 0; }
    public String toString() { return gold + " gold"; }
}

class Main {
    public static void main(String[] args) {
        Purse a = new Purse(1), b = new Purse(5);
        a.rob(b);
        System.out.println(a + ", " + b); // prints: 6 gold, 0 gold
    }
}
