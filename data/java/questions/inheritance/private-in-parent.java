// topic: inheritance
// level: 1
// ask: output
class Imp {
  [[private|protected]] int hp = 5;
}
class Ogre extends Imp {
  void heal() { hp = 9; }
  int look() { return hp; }
}
Ogre a = new Ogre();
Ogre b = new Ogre();
a.heal();
System.out.println(b.look());
System.out.println(
  a instanceof Imp);
