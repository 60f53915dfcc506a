// topic: constructors
// level: 1
class Imp {
  int hp = 1;
  Imp(int n) { hp = n; }
}
class Ogre extends Imp {
  Ogre(int n) {
    super(n);
    System.out.print(hp + " ");
  }
}
Ogre a = new Ogre([[7|4]]);
System.out.print(a.hp);
