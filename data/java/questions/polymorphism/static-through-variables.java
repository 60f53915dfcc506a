// topic: polymorphism
// level: 2
class Imp {
  static String id() {
    return "A";
  }
  int hp = 1;
}
class Ogre extends Imp {
  static String id() {
    return "B";
  }
  int hp = 9;
}
Ogre a = new Ogre();
Imp b = a;
System.out.println(
  [[a.id() + b.id()|b.id() + a.id()]]);
System.out.println(b.hp);
