// right
class Basilisk extends Snake { int bites; @Override void bite(Prey p) { super.bite(p); p.hp -= 3; bites += 1; } }

// right
class Basilisk extends Snake { int bites; public void bite(Prey prey) { bites++; for (int i = 0; i < 4; i++) super.bite(prey); } }

// probe
Basilisk b = new Basilisk(); Snake s = b; Prey p = new Prey(); Rat r = new Rat();
for (int i = 0; i < 5; i++) { s.bite(p); b.bite(r); s.bite(r); System.out.println(p.hp + " " + r.hp + " " + b.bites + " " + new Basilisk().bites); }
