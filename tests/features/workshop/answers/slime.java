// right
class Slime { int size; static int meals; Slime() { size = 1; }
void eat(int n) { this.size = size + n; Slime.meals += 1; } }

// right
class Slime { int size = 1; static int meals; static void count() { ++meals; }
void eat(int n) { count(); while (n-- > 0) size++; } }

// probe
Slime[] all = {new Slime(), new Slime(), new Slime()};
for (int i = 0; i < 12; i++) { all[i * i % 3].eat(i); System.out.println(all[0].size + " " + all[1].size + " " + all[2].size + " " + Slime.meals); }
