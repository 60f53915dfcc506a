// topic: casts
// level: 1
class Imp {
  String cry() { return "eek"; }
}
class Ogre extends Imp {
  String cry() { return "roar"; }
}
Ogre a = new Ogre();
Imp b = (Imp) a;
System.out.println(b.cry());
System.out.println(
  [[b instanceof Ogre|a == b]]);
