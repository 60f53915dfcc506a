// topic: static
// level: 1
class Imp {
  static int gold = 1;
  int hp = 1;
}
Imp a = new Imp();
Imp b = new Imp();
[[a|b]].gold = 9;
[[a|b]].hp = 9;
System.out.println([[b|a]].gold);
System.out.println([[b|a]].hp);
