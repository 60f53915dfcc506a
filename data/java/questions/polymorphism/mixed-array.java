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
Imp[] all = {
  new [[Ogre|Imp]](), new [[Imp|Ogre]]()};
for (Imp x : all) { x.cry(); }
