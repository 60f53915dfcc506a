// right
class Witch { static void heal(Toad toad) { toad.hp = toad.hp + 5; }
static Toad twin(Toad toad) { int hp = toad.hp; return new Toad(hp); } }

// right
public class Witch { private static final int CURE = 5;
public void heal(Toad t) { Toad same = t; same.hp += CURE; }
public Toad twin(Toad t) { var copy = new Toad(0); copy.hp = t.hp; return copy; } }

// probe
Witch w = new Witch();
for (int hp = -2; hp < 12; hp++) { Toad a = new Toad(hp); Toad b = w.twin(a); w.heal(a); w.heal(a); w.heal(b);
System.out.println(a.hp + " " + b.hp + " " + (a == b)); }
