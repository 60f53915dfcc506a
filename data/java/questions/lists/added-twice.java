// topic: lists
// level: 3
class Imp { int hp = 5; }
List<Imp> all = new ArrayList<>();
Imp a = new Imp();
a.hp = 1;
all.add(a);
[[a.hp = 2|a = new Imp()]];
all.add(a);
a.hp = 3;
for (Imp x : all) {
  System.out.print(x.hp);
}
