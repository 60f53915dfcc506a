// topic: casts
// level: 2
// ask: output
class Imp {
  void cry() {
    System.out.print("eek ");
  }
}
class Ogre extends Imp {
  void cry() {
    System.out.print("roar ");
  }
}
Imp a = new Ogre();
Ogre b = [[a|(Ogre) a]];
a.cry();
b.cry();
