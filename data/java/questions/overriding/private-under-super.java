// topic: overriding
// level: 3
class Imp {
  private String a() {
    return "A";
  }
  String go() { return a(); }
}
class Ogre extends Imp {
  String a() { return "B"; }
  String go() {
    return [[super.go() + a()|a() + super.go()]];
  }
}
Imp o = new Ogre();
System.out.println(o.go());
