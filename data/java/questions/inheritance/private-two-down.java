// topic: inheritance
// level: 3
// ask: line
class Imp {
  private int hp;
  protected int xp;
}
class Ogre extends Imp {}
class Troll extends Ogre {
  void a() { [[hp|xp]] = 1; }
  void b() { [[xp|hp]] = 2; }
}
Imp x = new Troll();
Ogre y = new Troll();
