// task: purse
// topic: objects

// solution
class Purse {
  int coins = 0;
  void earn(int n) {
    coins = coins + n;
    // fault: int coins = n;
    // wrong: coins = n;
    // wrong: n = coins + n;
  }
  void spend(int n) {
    if (n <= coins) {
    // fault: if (n < coins) {
    // wrong: if (n >= coins) {
      coins -= n;
      // wrong: coins =- n;
      // wrong: n -= coins;
    }
  }
}

// test
Purse p = new Purse();
p.earn(5);
p.earn(2);
System.out.println(p.coins);

// test
Purse p = new Purse();
p.earn(9);
p.spend(4);
new Purse().earn(1);
System.out.println(p.coins);

// test
Purse p = new Purse();
p.earn(3);
p.spend(4);
System.out.println(p.coins);

// test
Purse p = new Purse();
p.earn(3);
p.spend(3);
System.out.println(p.coins);
