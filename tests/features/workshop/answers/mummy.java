// right
class Mummy extends Undead { int wraps = 3; @Override String moan() { return "m".repeat(3); } @Override void hurt(int n) { super.hurt(n); wraps -= 1; } }

// right
public class Mummy extends Undead { int wraps; Mummy() { wraps = 3; } public String moan() { return "mmm"; } public void hurt(int damage) { this.wraps = wraps - 1; super.hurt(damage); } }

// probe
Mummy a = new Mummy(); Mummy b = new Mummy();
for (int i = 0; i < 8; i++) { a.hurt(i); System.out.println(a.wraps + a.moan() + a.getHp() + " " + b.wraps); }
