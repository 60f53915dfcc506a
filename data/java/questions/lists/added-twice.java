// topic: lists
// level: 3
class Imp { int hp = 5; }
List<Imp> all = new ArrayList<>();
Imp a = new Imp();
a.hp = [[1|4]];
all.add(a);
a.hp = [[2|6]];
all.add(a);
a.hp = [[3|8]];
for (Imp x : all) {
  System.out.print(x.hp);
}
