// topic: references
// level: 2
class Imp {
  int hp = 5;
  Imp me() { return this; }
}
Imp a = new Imp();
Imp b = new Imp();
Imp c = [[a|b]].me();
c.hp = 9;
System.out.println(a.hp);
System.out.println(b.hp);
System.out.println([[c == a|c != a]]);
