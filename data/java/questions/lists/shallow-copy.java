// topic: lists
// level: 3
class Imp { int hp = 5; }
List<Imp> a = new ArrayList<>();
Imp x = new Imp();
a.add(x);
List<Imp> b = new ArrayList<>(a);
x.hp = 9;
[[b|a]].remove(0);
System.out.println([[a|b]].get(0).hp);
System.out.println([[b|a]].size());
