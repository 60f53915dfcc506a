// topic: overriding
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
Imp a = new [[Ogre|Imp]]();
Imp b = new [[Imp|Ogre]]();
a.cry();
b.cry();
