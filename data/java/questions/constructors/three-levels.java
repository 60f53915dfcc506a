// topic: constructors
// level: 2
class Imp {
  Imp() { System.out.print("[[A|i]]"); }
}
class Ogre extends Imp {
  Ogre() {
    System.out.print("[[B|o]]");
  }
}
class Troll extends [[Ogre|Imp]] {
  Troll() {
    System.out.print("[[C|t]]");
  }
}
[[new Troll()|new Troll()]];
[[System.out.print("!")|new Ogre()]];
