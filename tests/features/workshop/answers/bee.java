// right
class Bee { static int made; final int id = ++made; }

// right
public class Bee { public static int made; public int id;
public Bee() { this.id = Bee.made + 1; Bee.made = this.id; } }

// probe
Bee[] all = new Bee[9];
for (int i = 0; i < 9; i++) { all[i] = new Bee(); System.out.println(Bee.made); }
for (Bee b : all) System.out.println(b.id);
