class Imp {
  String cry() { return "eek"; }
}
class Ogre extends Imp {
  String cry() {
    return super.cry() + "ROAR";
  }
}
Imp a = new Ogre();
System.out.println(a.cry());
