// topic: references
// level: 3
// wrong: 1\n9
class Gem { int size = 1; }
class Imp {
  Gem gem;
  Imp(Gem g) { gem = g; }
}
Gem g = new Gem();
Imp a = new Imp(g);
Imp b = new Imp(g);
[[a|b]].gem.size = 9;
System.out.println(g.size);
System.out.println([[b|a]].gem.size);
