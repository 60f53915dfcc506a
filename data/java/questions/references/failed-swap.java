// topic: references
// level: 3
class Imp {
  int hp;
  void swap(Imp x, Imp y) {
    Imp t = x;
    x = y;
    y = t;
    [[x|y]].hp = 9;
  }
}
Imp a = new Imp();
Imp b = new Imp();
a.swap(a, b);
System.out.println(a.hp);
System.out.println(b.hp);
