// topic: overriding
// level: 1
class Imp {
  void cry() {
    System.out.print("A");
  }
}
class Ogre extends Imp {
  void cry() {
    [[super.cry()|System.out.print("B")]];
    [[System.out.print("B")|super.cry()]];
  }
}
Imp a = new Ogre();
a.cry();
