// topic: references
// level: 3
class Gem { int size = 1; }
class Imp {
  Gem gem;
  Imp(Gem g) { gem = g; }
}
Gem g = new Gem();
Imp a = new Imp(g);
Imp b = new Imp([[g|new Gem()]]);
[[a.gem|g]].size = 9;
System.out.println([[g|a.gem]].size);
System.out.println(b.gem.size);
