// topic: constructors
// level: 2
// ask: output
// wrong: [[ABC|C]]
class Imp {
  Imp(int n) {
    System.out.print("A");
  }
}
class Ogre extends Imp {
  Ogre(int n) {
    [[System.out.print("B")|super(n)]];
    System.out.print("C");
  }
}
new Ogre(7);
