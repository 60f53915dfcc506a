// topic: static
// level: 3
class Imp {
  static Imp last;
  int hp = 5;
  Imp() { last = this; }
}
Imp a = new Imp();
Imp b = new Imp();
b.hp = [[9|2]];
System.out.println([[a.last.hp|a.hp]]);
System.out.println([[a.hp|a.last.hp]]);
