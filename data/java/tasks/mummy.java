// task: mummy
// topic: abstract

// given
abstract class Undead {
  private int hp = 20;
  int getHp() { return hp; }
  void hurt(int n) { hp -= n; }
  abstract String moan();
}

// solution
class Mummy extends Undead {
// wrong: class Mummy {
// wrong: class Mummy implements Undead {
  int wraps = 3;
  String moan() { return "mmm"; }
  // fault: String cry() { return "mmm"; }
  // wrong: abstract String moan();
  void hurt(int n) {
    wraps--;
    super.hurt(n);
    // fault:
    // wrong: hurt(n);
    // wrong: hp -= n;
  }
}

// test
Undead u = new Mummy();
System.out.println(u.moan());

// test
Undead u = new Mummy();
u.hurt(6);
System.out.println(u.getHp());

// test
Mummy m = new Mummy();
m.hurt(2);
new Mummy().hurt(1);
System.out.println(m.wraps);
System.out.println(m.getHp());
