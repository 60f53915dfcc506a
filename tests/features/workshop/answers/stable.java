// right
class Stable { int span(Horse h) { return h instanceof Pegasus p ? p.span : 0; } }

// right
class Stable { int span(Horse h) { if (!(h instanceof Pegasus)) return 0; return ((Pegasus) h).span; } }

// probe
Stable s = new Stable();
for (int i = 0; i < 9; i++) System.out.println(s.span(i % 3 == 0 ? new Horse() : i == 4 ? null : new Pegasus(i)));
