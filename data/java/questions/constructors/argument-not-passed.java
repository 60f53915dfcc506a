// topic: constructors
// level: 2
// wrong: [[B7|BC]]
class Imp {
  Imp() { System.out.print("A"); }
  Imp(int n) {
    System.out.print("B");
  }
}
class Ogre extends Imp {
  Ogre(int n) {
    System.out.print([[n|"C"]]);
  }
}
new Ogre(7);
