// right
package creatures;

public class Golem extends MagicalCreature { private int lives = 3;
public Golem(String name, String type, String color, int age) { super(name, type, color, age); }
@Override public void die() { if (--lives <= 0) setAlive(false); }
@Override public String toString() { return super.toString() + " I am made of stone"; }
public static void main(String[] args) { System.out.println(new Golem("a", "b", "c", 1)); } }

// right
class Golem extends MagicalCreature { boolean chipped, cracked;
Golem(String a, String b, String c, int d) { super(a, b, c, d); }
public void kill(MagicalCreature other) { }
public void die() { if (cracked) super.die(); else if (chipped) cracked = true; else chipped = true; }
public String toString() { return String.format("%s I am made of stone", super.toString()); } }

// probe
for (int n = 0; n < 7; n++) { Golem g = new Golem("n" + n, "t", "c", n);
for (int i = 0; i < n; i++) g.die();
System.out.println(g.getAlive() + " " + g); }
