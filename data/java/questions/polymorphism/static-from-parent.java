// topic: polymorphism
// level: 3
class Imp {
  static String a() {
    return "A";
  }
  String b() { return "B"; }
  String go() {
    return [[this.a() + b()|b() + this.a()]];
  }
}
class Ogre extends Imp {
  static String a() {
    return "x";
  }
  String b() { return "y"; }
}
System.out.println(
  new Ogre().go());
