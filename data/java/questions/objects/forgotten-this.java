// topic: objects
// level: 2
// wrong: [[1\n9|8\n2]]
class Imp {
  int hp = 1;
  int xp = 2;
  Imp(int hp, int xp) {
    [[this.hp|hp]] = hp;
    [[xp|this.xp]] = xp;
  }
}
Imp a = new Imp(8, 9);
System.out.println(a.hp);
System.out.println(a.xp);
