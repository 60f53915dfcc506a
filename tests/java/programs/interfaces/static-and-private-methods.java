interface Dice {
    static int sides() { return twice(3); }
    private static int twice(int n) { return n * 2; }
    private String secret() { return "d"; }
    default String name() { return secret() + sides(); }
}
class D implements Dice { String secret() { return "no"; } }

class Main {
    public static void main(String[] args) {
        System.out.println(Dice.sides() + new D().name()); // prints: 6d6
    }
}
