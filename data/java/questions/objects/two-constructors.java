// topic: objects
// level: 3
class Imp {
  int hp = 5;
  Imp() { hp = 1; }
  Imp(int hp) { hp = hp; }
}
Imp a = new Imp([[|8]]);
Imp b = new Imp([[9|]]);
System.out.println(a.hp);
System.out.println(b.hp);
