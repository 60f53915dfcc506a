// topic: overloading
// level: 2
// ask: output
class Imp {}
class Ogre extends Imp {}
class Zoo {
  String f(Object x) {
    return "A";
  }
  String g(Ogre x) { return "B"; }
  String f(Imp x) { return "C"; }
}
Zoo z = new Zoo();
[[Imp|Ogre]] a = new Ogre();
System.out.println(
  z.g(a) + z.f(a));
