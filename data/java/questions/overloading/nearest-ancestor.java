// topic: overloading
// level: 2
class Imp {}
class Ogre extends Imp {}
class Troll extends Ogre {}
class Zoo {
  String f(Imp x) { return "A"; }
  String f(Ogre x) { return "B"; }
}
Zoo z = new Zoo();
Troll a = new Troll();
Imp b = a;
System.out.println(
  [[z.f(a) + z.f(b)|z.f(b) + z.f(a)]]);
