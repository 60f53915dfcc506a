// topic: polymorphism
// level: 3
class Imp {
  Imp kid() { return new Imp(); }
  String cry() { return "eek"; }
}
class Ogre extends Imp {
  Imp kid() { return [[new Ogre()|this]]; }
  String cry() { return "roar"; }
}
Imp a = new Ogre();
System.out.println(a.kid().cry());
System.out.println([[a.cry()|a.kid() == a]]);
