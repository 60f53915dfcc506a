// right
class Werewolf extends Fighter { boolean moon; @Override int power() { return super.power() + (moon ? 5 : 0); } }

// right
class Werewolf extends Fighter { boolean moon; int power() { if (moon) return 15; return 10; } int hit() { return 1 + this.power(); } }

// probe
Werewolf a = new Werewolf(); Werewolf b = new Werewolf();
for (int i = 0; i < 6; i++) { System.out.println(a.power() + " " + a.hit() + " " + b.hit()); a.moon = i % 3 == 0; }
