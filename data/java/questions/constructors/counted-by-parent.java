// topic: constructors
// level: 3
class Imp {
  static int made;
  Imp() { made++; }
}
class Ogre extends Imp {
  int id;
  Ogre() { id = made; }
}
[[new Imp()|new Ogre()]];
Ogre a = new Ogre();
System.out.println(a.id);
System.out.println(Imp.made);
