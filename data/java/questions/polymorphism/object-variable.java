// topic: polymorphism
// level: 2
// ask: output
class Imp {
  String cry() { return "eek"; }
}
class Ogre extends Imp {
  String cry() { return "roar"; }
}
[[Object|Imp]] a = new Ogre();
Imp b = new Ogre();
System.out.println(a.cry());
System.out.println(b.cry());
