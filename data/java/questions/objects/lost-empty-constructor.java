// topic: objects
// level: 2
// ask: output
class Imp {
  int hp = 5;
  Imp(int n) { hp = n; }
}
Imp a = new Imp([[9|]]);
Imp b = new Imp([[|7]]);
System.out.println(a.hp);
System.out.println(b.hp);
