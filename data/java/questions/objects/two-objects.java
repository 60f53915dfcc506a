// topic: objects
// level: 1
class Imp {
  int hp = 5;
  Imp(int n) { hp = n; }
}
Imp a = new Imp([[1|7]]);
Imp b = new Imp([[2|3]]);
[[a|b]].hp = 9;
System.out.println(a.hp);
System.out.println(b.hp);
