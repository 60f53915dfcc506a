// topic: war
// level: 3
// rule: war-kill
// wrong: [[true|ha true]]
class Golem
    extends MagicalCreature {
  Golem() {
    super(
      "Bo", "Golem", "red", 80);
  }
  public void die([[|int n]]) {
    System.out.print("ha ");
  }
}
Dragon a = new Dragon(
  "Al", "Dragon", "red", 50);
Golem b = new Golem();
a.kill(b);
System.out.print(b.getAlive());
