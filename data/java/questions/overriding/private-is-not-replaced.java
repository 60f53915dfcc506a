// topic: overriding
// level: 2
// wrong: AAA
// wrong: [[ABAB|ABAA]]
class Imp {
  private void a() {
    System.out.print("A");
  }
  void go() { a(); }
}
class Ogre extends Imp {
  void a() {
    System.out.print("B");
  }
}
Ogre o = new Ogre();
o.[[go|a]]();
o.[[a|go]]();
o.go();
