// topic: polymorphism
// level: 2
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
class Zoo {
  static void poke(Imp x) {
    x.cry();
  }
}
Zoo.poke(new [[Ogre|Imp]]());
Zoo.poke(new [[Imp|Ogre]]());
