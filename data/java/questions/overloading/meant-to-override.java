// topic: overloading
// level: 2
class Imp {
  String hit(Imp x) {
    return "A";
  }
}
class Ogre extends Imp {
  String hit(Ogre x) {
    return "B";
  }
}
Ogre a = new Ogre();
Imp b = a;
System.out.println([[b.hit(a)|a.hit(a)]]);
System.out.println([[a.hit(a)|a.hit(b)]]);
