// topic: objects
// level: 1
class Imp {
  int hp = 5;
  int xp;
  Imp(int n) { hp = n; }
}
Imp a = new Imp([[1|7]]);
Imp b = new Imp([[1|7]]);
[[a|b]].xp = 9;
System.out.println([[b|a]].hp);
System.out.println([[b|a]].xp);
