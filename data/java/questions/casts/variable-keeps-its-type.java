// topic: casts
// level: 2
// ask: output
class Imp {}
class Ogre extends Imp {
  String hit() { return "bam"; }
}
Imp a = new Ogre();
Ogre b = (Ogre) a;
System.out.println([[a|b]].hit());
System.out.println(
  a instanceof Imp);
System.out.println(a == b);
