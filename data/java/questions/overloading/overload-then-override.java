// topic: overloading
// level: 3
class Imp {
  String f(Object x) {
    return "A";
  }
  String f(String x) {
    return "B";
  }
}
class Ogre extends Imp {
  String f(Object x) {
    return "C";
  }
}
Imp a = new Ogre();
Object s = "x";
System.out.println(
  [[a.f(s) + a.f("x")|a.f("x") + a.f(s)]]);
