// topic: objects
// level: 2
// ask: output
class Imp {
  int hp = 5;
  Imp(int hp) { [[this.hp|hp]] = hp; }
  void Imp() { hp = 1; }
}
Imp a = new Imp([[|7]]);
Imp b = new Imp(9);
System.out.println(a.hp);
System.out.println(b.hp);
