// topic: overriding
// level: 3
class Imp {
  String a() { return "A"; }
  String b() { return "B"; }
}
class Ogre extends Imp {
  String [[a|b]]() { return "x"; }
}
class Troll extends Ogre {
  String a() {
    return super.a() + super.b();
  }
}
[[Imp|Ogre]] t = new Troll();
System.out.println(t.a());
