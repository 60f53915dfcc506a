// topic: casts
// level: 2
class Imp {
  String cry() { return "eek"; }
}
class Ogre extends Imp {
  String cry() { return "roar"; }
}
class Troll extends Ogre {
  String cry() { return "grr"; }
}
Imp a = new Troll();
Ogre b = (Ogre) a;
System.out.println([[b|a]].cry());
System.out.println(
  b instanceof [[Troll|Ogre]]);
