// right
class Owl extends Bird { void hunt() { super.eat(3); } boolean isFull() { return !(super.getFood() < 5); } }

// right
public class Owl extends Bird { public Owl() { super(); }
public void hunt() { for (int i = 0; i < 3; i++) this.eat(1); }
public boolean isFull() { if (this.getFood() > 4) { return true; } return false; } }

// probe
for (int i = 0; i < 9; i++) { Owl o = new Owl(); o.eat(i); System.out.println(o.isFull()); o.hunt(); System.out.println(o.getFood() + " " + o.isFull()); }
