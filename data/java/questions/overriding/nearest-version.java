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
class Troll extends Ogre {}
[[Imp|Imp]] a = new [[Troll|Ogre]]();
[[Ogre|Troll]] b = new Troll();
a.cry();
b.cry();
