// right
class Referee { Brute best(Brute a, Brute b) { if (a.might() >= b.might()) return a; return b; } }

// right
class Referee { static Brute best(Brute a, Brute b) { int top = Math.max(a.might(), b.might()); return a.might() == top ? a : b; } }

// probe
for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) {
Brute a = i % 2 == 0 ? new Brute(i / 2) : new Giant(i / 2); Brute b = j % 2 == 0 ? new Brute(j / 2) : new Giant(j / 2);
Brute w = new Referee().best(a, b); System.out.println((w == a) + " " + (w == b)); }
