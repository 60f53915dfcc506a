// topic: casts
// level: 1
class Imp {
  String cry() { return "eek"; }
}
class Ogre extends Imp {
  String cry() { return "roar"; }
}
Imp a = new Ogre();
Imp b = (Imp) a;
if (b instanceof [[Ogre|Imp]]) {
  System.out.print("yes ");
}
System.out.print(b.cry());
