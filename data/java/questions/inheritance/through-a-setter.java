// topic: inheritance
// level: 2
class Imp {
  private int hp = 5;
  void set(int n) { hp = n; }
  int get() { return hp; }
}
class Ogre extends Imp {}
Ogre a = new Ogre();
Imp b = new Imp();
a.set(9);
System.out.println([[a|b]].get());
System.out.println([[b|a]].get());
System.out.println(
  a instanceof Imp);
