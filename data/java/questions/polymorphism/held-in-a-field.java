// topic: polymorphism
// level: 3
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
class Cage {
  Imp pet = new Imp();
}
Cage a = new Cage();
Cage b = a;
b.pet = new Ogre();
[[a|new Cage()]].pet.cry();
[[b|a]].pet.cry();
