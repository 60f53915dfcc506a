// topic: equality
// level: 3
// ask: output
class Imp {
  int hp = 5;
  public boolean equals(
      Object o) {
    [[Imp x = o|Imp x = (Imp) o]];
    return hp == x.hp;
  }
}
Imp a = new Imp();
Imp b = new Imp();
System.out.println(a.equals(b));
System.out.println(a == b);
