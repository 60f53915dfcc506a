// topic: static
// level: 3
class Imp {
  static Imp last;
  int hp = 5;
  Imp() { last = this; }
}
Imp a = new Imp();
Imp b = new Imp();
[[b|a]].hp = 9;
System.out.println(a.last.hp);
System.out.println([[a.last == b|b.last == b]]);
