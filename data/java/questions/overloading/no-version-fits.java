// topic: overloading
// level: 2
// ask: output
class Imp {}
class Ogre extends Imp {}
class Zoo {
  String f(Object x) {
    return "A";
  }
  String f(Imp x) { return "B"; }
  String g(Ogre x) { return "C"; }
}
Zoo z = new Zoo();
[[Imp|Ogre]] a = new Ogre();
Object b = a;
System.out.println(
  z.g(a) + z.f(a) + z.f(b));
