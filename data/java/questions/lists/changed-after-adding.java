// topic: lists
// level: 2
class Imp { int hp = 5; }
List<Imp> all = new ArrayList<>();
Imp a = new Imp();
all.add(a);
Imp b = all.get(0);
[[a|b]].hp = [[7|2]];
System.out.println(all.get(0).hp);
System.out.println([[b|a]].hp);
