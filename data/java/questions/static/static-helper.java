// topic: static
// level: 2
class Imp {
  int hp = 5;
  static void hit(Imp o, int n) {
    o.hp = n;
    n = 0;
  }
}
Imp a = new Imp();
Imp b = new Imp();
int n = [[2|8]];
Imp.hit(a, n);
System.out.println(
  [[a.hp + " " + n|n + " " + a.hp]]);
System.out.println(b.hp);
