// topic: war
// level: 3
// rule: war-die
class Golem
    extends MagicalCreature {
  boolean alive = true;
  Golem() {
    super(
      "Bo", "Golem", "red", 9);
  }
  public void die() {
    [[alive = false|super.die()]];
  }
}
Golem a = new Golem();
MagicalCreature b = a;
b.die();
System.out.println(a.alive);
System.out.println(a.getAlive());
