// right
class Tamer { int risk(Animal a) { int r = 0; if (a instanceof Wolf w) r += w.bite; if (a instanceof Warg w) r += w.rage; return r; } }

// right
class Tamer { int risk(Animal a) { if (!(a instanceof Wolf)) return 0; Wolf w = (Wolf) a; return w instanceof Warg ? w.bite + ((Warg) w).rage : w.bite; } }

// probe
Tamer t = new Tamer(); System.out.println(t.risk(null) + " " + t.risk(new Animal()));
for (int i = 0; i < 6; i++) { Wolf a = new Wolf(); Warg b = new Warg(); a.bite = i; b.bite = 2 * i; b.rage = 7 - i; System.out.println(t.risk(a) + " " + t.risk(b)); }
