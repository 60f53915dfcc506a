// topic: constructors
// level: 1
class Imp {
  int hp = 4;
  int xp;
  Imp() {
    hp = 1;
    xp = 2;
  }
}
class Ogre extends Imp {
  Ogre() { [[hp|xp]] = 9; }
}
Ogre a = new Ogre();
System.out.println(a.hp);
System.out.println(a.xp);
