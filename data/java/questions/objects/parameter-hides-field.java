// topic: objects
// level: 1
class Imp {
  int hp = 5;
  void set(int hp) { [[hp|hp|hp]] = hp; }
}
Imp a = new Imp();
Imp b = new Imp();
[[b.hp = 7|a.hp = 2|b.hp = 0]];
[[a|b|b]].set([[9|8|4]]);
System.out.println(a.hp);
System.out.println(b.hp);
