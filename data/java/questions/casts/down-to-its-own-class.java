// topic: casts
// level: 1
// wrong: [[5\ntrue|7\ntrue]]
class Imp { int hp = 5; }
class Ogre extends Imp {
  int xp = 9;
}
Imp a = new [[Ogre|Imp]]();
Ogre b = (Ogre) a;
b.hp = 7;
System.out.println(a.hp);
System.out.println(
  b instanceof Imp);
