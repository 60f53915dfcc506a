// topic: constructors
// level: 2
// ask: output
class Imp {
  Imp() { System.out.print("A"); }
  Imp(int n) {
    System.out.print("B");
  }
}
class Ogre extends Imp {
  Ogre() {
    System.out.print("C");
  }
}
new Ogre();
new [[Ogre|Imp]](7);
