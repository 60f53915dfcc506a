// topic: overriding
// level: 2
class Imp {
  void cry() {
    System.out.print("A");
  }
  void go() { cry(); }
}
class Ogre extends Imp {
  void cry() {
    System.out.print("B");
  }
}
Imp a = new Ogre();
a.[[go|cry]]();
[[a.cry()|new Imp().go()]];
[[a.go()|a.go()]];
