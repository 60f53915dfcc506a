// right
class Army { List<Orc> all = new ArrayList<>(); void add(int hp) { all.add(new Orc(hp)); }
void bury() { for (int i = all.size() - 1; i >= 0; i--) if (all.get(i).hp < 1) all.remove(i); } }

// right
class Army { List<Orc> all = new ArrayList<>(); void add(int hp) { all.add(new Orc(hp)); }
void bury() { List<Orc> left = new ArrayList<>(); for (Orc o : all) if (o.hp > 0) left.add(o); all = left; } }

// probe
for (int n = 0; n < 64; n++) { Army a = new Army();
for (int k = n; k > 0; k /= 4) a.add(k % 4 - 1);
a.bury(); String s = ""; for (Orc o : a.all) s += o.hp; System.out.println(s); }
