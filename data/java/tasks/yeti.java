// task: yeti
// topic: inheritance

// given
class Beast {
  protected int hp = 10;
  int getHp() { return hp; }
  void hurt(int n) { hp -= n; }
}

// solution
class Yeti extends Beast {
  Yeti() { hp = 30; }
  // fault: int hp = 30;
  // wrong: Yeti() { int hp = 30; }
  // wrong: void Yeti() { hp = 30; }
  void rest() {
    hp += 5;
    // wrong: hp = 5;
    // wrong: int hp = getHp() + 5;
    // wrong: hurt(5);
  }
}

// test
Yeti y = new Yeti();
System.out.println(y.getHp());

// test
Yeti y = new Yeti();
y.hurt(8);
y.rest();
System.out.println(y.getHp());

// test
Yeti y = new Yeti();
y.rest();
y.rest();
System.out.println(y.getHp());
