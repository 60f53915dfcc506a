// right
class Egg { String kind; Egg(String kind) { this.kind = kind; }
@Override public boolean equals(Object o) { return o instanceof Egg e && e.kind.equals(kind); }
@Override public int hashCode() { return kind.length(); } }

// right
class Egg { String kind; Egg(String k) { kind = k; }
public boolean equals(Object o) { if (o == null || o.getClass() != getClass()) return false; return kind.compareTo(((Egg) o).kind) == 0; }
public int hashCode() { return kind.hashCode(); } }

// probe
for (int i = 0; i < 4; i++) { Object a = new Egg("k" + i); System.out.println(a.equals(a) + " " + a.equals(null) + a.equals("k" + i));
for (int j = 0; j < 4; j++) { Object b = new Egg("k" + j); System.out.println(a.equals(b) + " " + (i != j || a.hashCode() == b.hashCode())); } }
