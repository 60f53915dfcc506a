// topic: lists
// level: 3
class Imp { int hp = 5; }
List<Imp> a = new ArrayList<>();
a.add(new Imp());
var b = new ArrayList<>(a);
Imp x = [[b|a]].get(0);
x.hp = 9;
[[b|a]].remove(0);
System.out.println([[a|b]].get(0).hp);
System.out.println([[b|a]].size());
