// topic: polymorphism
// level: 2
// ask: output
class Imp { int hp = 1; }
class Ogre extends Imp {
  int hp = 8;
  int xp = 9;
}
Ogre a = new Ogre();
Imp b = a;
a.hp = 4;
System.out.println(b.hp);
System.out.println([[b|a]].xp);
