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
new Imp().use(a, n);
System.out.println([[a.hp|n]]);
System.out.println([[n|a.hp]]);
