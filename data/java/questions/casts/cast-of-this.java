// topic: casts
// level: 3
class Imp {
  String cry() { return "A"; }
}
class Ogre extends Imp {
  String cry() { return "B"; }
  String up() {
    Imp me = (Imp) this;
    return [[me.cry() + super.cry()|super.cry() + me.cry()]];
  }
}
Ogre a = new Ogre();
System.out.println(a.up());
System.out.println(
  a instanceof Imp);
