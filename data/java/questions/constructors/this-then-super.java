// topic: constructors
// level: 3
// wrong: [[ABC|ACB]]
class Imp {
  Imp() { System.out.print("A"); }
}
class Ogre extends Imp {
  Ogre() {
    this(1);
    System.out.print("B");
  }
  Ogre(int n) {
    System.out.print("C");
  }
}
new Ogre([[|2]]);
