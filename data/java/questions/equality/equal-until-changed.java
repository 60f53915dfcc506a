// topic: equality
// level: 2
class Imp {
  int hp;
  public boolean equals(
      Object o) {
    return o instanceof Imp x
      && x.hp == hp;
  }
}
Imp a = new Imp();
Imp b = new Imp();
Imp c = b;
System.out.println(a.equals(b));
[[c|a]].hp = 9;
System.out.println([[a|b]].equals([[b|c]]));
