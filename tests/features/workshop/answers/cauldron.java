// right
class Cauldron { int drops; void add() { drops++; } void add(int n) { drops = drops + n; } void add(String s) { drops += s.length(); } }

// right
class Cauldron { int drops; void add() { ++drops; } void add(int n) { while (n-- > 0) add(); } void add(String s) { for (char c : s.toCharArray()) add(); } }

// probe
Cauldron a = new Cauldron(); Cauldron b = new Cauldron(); String s = "";
for (int i = 0; i < 7; i++) { a.add(i); a.add(s); b.add(); s += "x"; System.out.println(a.drops + " " + b.drops); }
