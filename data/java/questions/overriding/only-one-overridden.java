// topic: overriding
// level: 1
class Imp {
  void a() {
    System.out.print("A");
  }
  void b() {
    System.out.print("B");
  }
}
class Ogre extends Imp {
  void [[a|b]]() {
    System.out.print("x");
  }
}
Imp o = new Ogre();
o.a();
o.b();
new Ogre().[[a|b]]();
