// topic: casts
// level: 2
class Imp {
  int hp = 1;
  int xp() { return 2; }
}
class Ogre extends Imp {
  int hp = 8;
  int xp() { return 9; }
}
Ogre a = new Ogre();
Imp b = (Imp) a;
System.out.println([[b.hp|b.xp()]]);
System.out.println([[b.xp()|b.hp]]);
