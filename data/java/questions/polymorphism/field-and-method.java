// topic: polymorphism
// level: 2
class Imp {
  int hp = 1;
  int xp() { return 2; }
}
class Ogre extends Imp {
  int hp = 8;
  int xp() { return 9; }
}
Imp a = new Ogre();
System.out.println(a.[[hp|xp()]]);
System.out.println(a.[[xp()|hp]]);
