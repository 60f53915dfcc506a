// right
class Kraken extends Monster { final int arms; Kraken(String name, int pairs) { super(name); this.arms = pairs + pairs; } }

// right
class Kraken extends Monster { int arms; private Kraken(String name) { super(name); } Kraken(String name, int pairs) { this(name); arms = pairs << 1; } }

// probe
for (int i = 0; i < 7; i++) { Kraken a = new Kraken("a" + i, i); new Kraken("b", 9); System.out.println(a.name() + a.arms); }
