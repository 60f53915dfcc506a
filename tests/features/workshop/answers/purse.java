// right
class Purse { int coins;
void earn(int coins) { this.coins += coins; }
void spend(int coins) { if (coins > this.coins) return; this.coins -= coins; } }

// right
class Purse { int coins;
void earn(int n) { for (int i = 0; i < n; i++) coins++; }
void spend(int n) { coins = coins - n < 0 ? coins : coins - n; } }

// probe
Purse other = new Purse();
for (int a = 0; a < 6; a++) for (int b = 0; b < 8; b++) {
Purse p = new Purse(); p.earn(a); p.spend(b); p.earn(b); p.spend(1);
System.out.println(p.coins + " " + other.coins); }
