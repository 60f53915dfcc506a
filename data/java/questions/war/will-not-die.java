// topic: war
// level: 2
// rule: war-die
class Golem
    extends MagicalCreature {
  Golem() {
    super(
      "Bo", "Golem", "red", 9);
  }
  public void die() {
    [[System.out.print("ha ")|System.out.print("no ")|super.die()]];
  }
}
MagicalCreature a = new Golem();
a.die();
[[System.out.print(a.getAlive())|a.die()|System.out.print(a.getAlive())]];
System.out.print(" ");
System.out.print(
  a instanceof [[Golem|Object|MagicalCreature]]);
