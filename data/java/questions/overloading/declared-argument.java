// topic: overloading
// level: 1
class Imp {}
class Ogre extends Imp {}
class Zoo {
  String f(Imp x) { return "A"; }
  String f(Ogre x) { return "B"; }
}
Zoo z = new Zoo();
Imp a = new Ogre();
Ogre b = new Ogre();
System.out.println(
  [[z.f(a) + z.f(b)|z.f(b) + z.f(a)]]);
