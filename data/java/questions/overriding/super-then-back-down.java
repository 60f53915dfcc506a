// topic: overriding
// level: 3
class Imp {
  String a() { return "A" + b(); }
  String b() { return "B"; }
}
class Ogre extends Imp {
  String a() {
    return [["x" + super.a()|super.a() + "x"]];
  }
  String b() { return "y"; }
}
Imp o = new Ogre();
System.out.println(o.a());
