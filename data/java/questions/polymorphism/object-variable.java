// topic: polymorphism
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
Object a = new Ogre();
Imp b = new Ogre();
b.cry();
[[a|new Imp()]].cry();
System.out.print(
  a instanceof Imp);
