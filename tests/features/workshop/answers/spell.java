// right
abstract class Spell { abstract int cost(); final int twice() { return cost() + cost(); } }
class Frost extends Spell { @Override int cost() { return 4; } }

// right
class Frost extends Spell { private final int mana = 4; public int cost() { return mana; } }
abstract class Spell { Spell() { } public abstract int cost(); public int twice() { int c = this.cost(); return c * 2; } }

// probe
class Any extends Spell { int n; public int cost() { return n; } }
Any a = new Any();
for (a.n = 0; a.n < 9; a.n++) System.out.println(a.twice() + " " + new Frost().twice() + " " + new Frost().cost());
