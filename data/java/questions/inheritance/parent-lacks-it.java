// topic: inheritance
// level: 2
// ask: line
class Imp { int hp = 5; }
class Ogre extends Imp { int xp; }
Imp a = new Ogre();
Ogre b = new Ogre();
[[a.xp|b.xp|a.hp]] = 1;
[[b.hp|a.xp|b.xp]] = 2;
