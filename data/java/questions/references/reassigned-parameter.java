// topic: references
// level: 2
class Imp {
  int hp = 5;
  void mend(Imp o) {
    o.hp = [[7|2]];
    o = new Imp();
    o.hp = [[9|0]];
  }
}
Imp a = new Imp();
Imp b = new Imp();
[[a.mend(b)|b.mend(a)]];
System.out.println(a.hp);
System.out.println(b.hp);
