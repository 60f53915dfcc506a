// topic: inheritance
// level: 1
class Imp { int hp = 5; }
class Ogre extends Imp {}
Imp a = new Imp();
Ogre b = new Ogre();
[[b|a]].hp = 9;
System.out.println([[a|b]].hp);
System.out.println(
  b instanceof Imp);
