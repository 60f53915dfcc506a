// topic: overriding
class Imp {
  String cry() { return "eek"; }
}
class Ogre extends Imp {
  String cry() { return "roar"; }
}
Imp a = new Ogre();
System.out.println(a.cry());
