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
Imp a = new Imp();
Imp b = new Imp();
System.out.println([[a.equals(b)|b.equals(a)]]);
[[b|a]].hp = 9;
System.out.println(a.equals(b));
