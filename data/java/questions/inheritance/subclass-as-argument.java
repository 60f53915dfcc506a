// topic: inheritance
// level: 3
class Imp {
  int hp = 5;
  void hit(Imp o) { o.hp = 0; }
}
class Ogre extends Imp {}
class Troll extends Ogre {}
Imp a = new Imp();
[[Troll|Ogre]] b = new [[Troll|Ogre]]();
a.hit(b);
System.out.println(a.hp);
System.out.println(b.hp);
