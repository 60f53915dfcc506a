// topic: references
// level: 2
class Imp {
  int hp = 5;
  void use(Imp o, int n) {
    o.hp = n;
    n = 0;
  }
}
Imp a = new Imp();
int n = [[8|3]];
Imp b = a;
a.use(a, n);
System.out.println([[b.hp|n]]);
System.out.println([[n|b.hp]]);
