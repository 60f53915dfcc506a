// topic: casts
// level: 2
// ask: output
class Imp {
  String cry() { return "eek"; }
}
class Ogre extends Imp {
  String cry() { return "roar"; }
}
class Bat extends Imp {}
Imp a = new [[Bat|Ogre]]();
[[Ogre|Bat]] b = ([[Ogre|Bat]]) a;
System.out.println(b.cry());
System.out.println(
  b instanceof Imp);
