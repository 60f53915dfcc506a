// topic: equality
// level: 2
class Imp { int hp = 5; }
List<Imp> all = new ArrayList<>();
Imp a = new Imp();
all.add(a);
Imp b = new Imp();
System.out.println(
  [[all.contains(b)|all.indexOf(b)]]);
System.out.println(
  all.get(0) == [[a|a]]);
System.out.println(a == b);
