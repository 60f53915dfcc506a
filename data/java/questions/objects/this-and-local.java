// topic: objects
// level: 3
class Imp {
  int hp = 5;
  void heal() {
    int hp = 1;
    hp = [[8|3]];
    System.out.print(hp + " ");
  }
}
Imp a = new Imp();
Imp b = new Imp();
b.hp = [[2|7]];
a.heal();
System.out.print(
  [[a|b]].hp + " " + [[b|a]].hp);
