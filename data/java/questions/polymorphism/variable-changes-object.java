// topic: polymorphism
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
Imp a = new [[Imp|Ogre]]();
a.cry();
a = new [[Ogre|Imp]]();
a.cry();
