// topic: lists
// level: 1
class Imp { int hp = 5; }
List<Imp> a = new ArrayList<>();
List<Imp> b = new ArrayList<>();
a.add(new Imp());
Imp x = a.get(0);
b.add(x);
x.hp = [[9|2]];
System.out.println([[a|b]].get(0).hp);
System.out.println([[b|a]].get(0).hp);
