// topic: polymorphism
// level: 1
// ask: output
class Imp {
  String cry() { return "eek"; }
}
class Ogre extends Imp {
  String cry() { return "roar"; }
  String hit() { return "bam"; }
}
[[Imp|Ogre]] a = new Ogre();
Imp b = a;
System.out.println(a.hit());
System.out.println(b.cry());
System.out.println(
  b instanceof Imp);
