// topic: casts
// level: 3
class Imp {}
class Ogre extends Imp {
  int xp = 9;
}
Ogre a = new Ogre();
Imp b = (Imp) a;
[[a.xp = 4|a.xp = 7]];
Ogre c = (Ogre) b;
System.out.println(c.xp);
System.out.println(
  [[b instanceof Ogre|c == a]]);
