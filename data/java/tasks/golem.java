// task: golem
// topic: overriding

// solution
class Golem
    extends MagicalCreature {
  private int hits = 0;
  Golem(String n, String t,
      String c, int age) {
    super(n, t, c, age);
  }
  public void die() {
    hits++;
    if (hits >= 3) super.die();
    // wrong: if (hits >= 3) die();
    // wrong: if (hits > 3) super.die();
    // wrong: if (hits >= 2) super.die();
  }
  public String toString() {
  // wrong: public String tostring() {
  // wrong: String toString() {
    return super.toString()
    // wrong: return toString()
    // wrong: return getName()
      + " I am made of stone";
  }
}

// test
Golem g = new Golem(
  "Rok", "Golem", "grey", 90);
g.die();
g.die();
System.out.println(g.getAlive());

// test
MagicalCreature g = new Golem(
  "Rok", "Golem", "grey", 90);
g.die(); g.die(); g.die();
System.out.println(g.getAlive());

// test
Golem g = new Golem(
  "Tor", "Golem", "red", 7);
System.out.println(g);

// test
var a = new Golem("A", "", "", 1);
var b = new Golem("B", "", "", 2);
a.die(); a.die(); b.die();
System.out.println(b.getAlive());
System.out.println(b);

// test: quiet
var g = new Golem("G", "", "", 5);
var e = new Elf("E", "", "", 9);
g.kill(e);
System.out.println(e.getAlive());
