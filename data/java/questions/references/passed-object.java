// topic: references
// level: 1
// wrong: [[0\n5|5\n0]]
class Imp {
  int hp = 5;
  void hit(Imp o) { o.hp = 0; }
}
Imp a = new Imp();
Imp b = new Imp();
[[a.hit(b)|b.hit(a)]];
System.out.println(a.hp);
System.out.println(b.hp);
