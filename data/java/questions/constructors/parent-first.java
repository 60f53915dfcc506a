// topic: constructors
// level: 1
class Imp {
  Imp() { System.out.print("[[A|x]]"); }
}
class Ogre extends Imp {
  Ogre() {
    System.out.print("[[B|y]]");
  }
}
[[new Imp()|new Ogre()]];
new Ogre();
