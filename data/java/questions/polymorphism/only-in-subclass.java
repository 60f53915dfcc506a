// topic: polymorphism
// level: 1
// ask: output
class Imp {
  void cry() {
    System.out.print("A");
  }
}
class Ogre extends Imp {
  void cry() {
    System.out.print("B");
  }
  void hit() {
    System.out.print("C");
  }
}
Imp a = new Ogre();
Ogre b = new Ogre();
a.cry();
[[a|b]].hit();
b.cry();
