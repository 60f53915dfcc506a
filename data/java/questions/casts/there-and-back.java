// topic: casts
// level: 3
class Imp {
  void cry() {
    System.out.print("A");
  }
}
class Ogre extends Imp {
  int xp = [[9|4]];
  void cry() {
    System.out.print("B");
  }
}
Imp a = (Imp) new Ogre();
a.cry();
Ogre b = (Ogre) a;
System.out.print(b.xp);
