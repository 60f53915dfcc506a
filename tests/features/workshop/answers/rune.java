// right
class Rune { final int mark; Rune(int mark) { this.mark = mark; }
@Override public boolean equals(Object o) { if (this == o) return true; if (o == null || getClass() != o.getClass()) return false; return mark == ((Rune) o).mark; }
@Override public int hashCode() { return 31 * mark; } }

// right
class Rune { int n; Rune(int mark) { n = mark; }
public boolean equals(Object o) { return o instanceof Rune && ((Rune) o).n == n; }
public int hashCode() { return 1; } }

// probe
for (int i = 0; i < 5; i++) { Object a = new Rune(i); System.out.println(a.equals(a) + " " + a.equals(null) + a.equals(i) + a.equals(new Object()));
for (int j = 0; j < 5; j++) { Object b = new Rune(j); System.out.println(a.equals(b) + " " + (i != j || a.hashCode() == b.hashCode())); } }
