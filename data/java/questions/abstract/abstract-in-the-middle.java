// topic: abstract
// level: 3
class Imp {
  String cry() { return "A"; }
}
abstract class Ogre extends Imp {
  String cry() { return "B"; }
}
class Troll extends Ogre {
  String cry() {
    return [[super.cry() + "C"|"C" + super.cry()]];
  }
}
[[Ogre|Imp]] a = new Troll();
System.out.println(a.cry());
