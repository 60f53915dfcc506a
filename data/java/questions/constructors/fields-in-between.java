// topic: constructors
// level: 3
class Imp {
  int hp;
  Imp() { hp = [[5|3]]; }
}
class Ogre extends Imp {
  int max = hp;
  Ogre() { hp = [[9|8]]; }
}
Ogre a = new Ogre();
System.out.println(a.max);
System.out.println(a.hp);
