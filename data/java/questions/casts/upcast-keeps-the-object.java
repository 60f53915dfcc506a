// topic: casts
// level: 1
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
Ogre a = new Ogre();
Imp b = (Imp) a;
b.cry();
System.out.print(
  [[b instanceof Ogre|a == b]]);
