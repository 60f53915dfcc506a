// topic: inheritance
// level: 2
class Imp {
  static int gold = 1;
  int hp = 1;
}
class Ogre extends Imp {}
Imp a = new Imp();
Ogre b = new Ogre();
[[b|a]].gold = 9;
[[b|a]].hp = 9;
System.out.println([[a|b]].gold);
System.out.println([[a|b]].hp);
