// topic: lists
// level: 2
class Imp { int hp = 5; }
List<Imp> all = new ArrayList<>();
Imp a = new Imp();
all.add(a);
a.hp = [[7|2]];
Imp b = all.get(0);
System.out.println(b.hp);
b.hp = [[9|0]];
System.out.println(all.get(0).hp);
