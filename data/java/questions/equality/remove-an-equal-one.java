// topic: equality
// level: 2
class Imp {
  int hp;
  public boolean equals(
      Object o) {
    return o instanceof Imp
      && hp == ((Imp) o).hp;
  }
}
List<Imp> all = new ArrayList<>();
Imp a = new Imp();
all.add(a);
Imp b = new Imp();
System.out.println(
  [[all.get(0) == b|all.contains(b)]]);
all.remove(b);
System.out.println(all.size());
