// topic: polymorphism
// level: 3
class Imp {
  int hp = 1;
  int get() { return hp; }
}
class Ogre extends Imp {
  int hp = 9;
}
Ogre a = new Ogre();
Imp b = a;
[[a|b]].hp = 4;
System.out.println(a.get());
System.out.println([[b|a]].hp);
