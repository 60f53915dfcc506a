// topic: equality
// level: 1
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
System.out.println([[a.equals(b)|a == b]]);
System.out.println([[a == b|b.equals(a)]]);
