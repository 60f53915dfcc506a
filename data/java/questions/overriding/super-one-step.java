// topic: overriding
// level: 2
class Imp {
  String cry() { return "A"; }
}
class Ogre extends Imp {
  String cry() { return "[[B|x]]"; }
}
class Troll extends Ogre {
  String cry() {
    return [[super.cry() + "C"|"y" + super.cry()]];
  }
}
[[Ogre|Imp]] a = new Troll();
System.out.println(a.cry());
