// topic: overriding
// level: 3
class Imp {
  private String a() {
    return "A";
  }
  String b() { return "B"; }
  String go() {
    return [[a() + b()|b() + a()]];
  }
}
class Ogre extends Imp {
  String a() { return "x"; }
  String b() { return "y"; }
}
System.out.println(
  new Ogre().go());
