// topic: polymorphism
// level: 2
class Imp {
  static String a() {
    return "A";
  }
  String b() { return "B"; }
}
class Ogre extends Imp {
  static String a() {
    return "x";
  }
  String b() { return "y"; }
}
Imp o = new Ogre();
System.out.println([[o.a() + o.b()|o.b() + o.a()]]);
