// task: referee
// topic: polymorphism

// given
class Brute {
  int base;
  Brute(int b) { base = b; }
  int might() { return base; }
}
class Giant extends Brute {
  Giant(int b) { super(b); }
  int might() { return base * 2; }
}

// solution
class Referee {
  Brute best(Brute a, Brute b) {
    int x = a.might();
    // wrong: int x = a.base;
    // wrong: int x = ((Giant) a).might();
    int y = b.might();
    // fault: int y = b.base;
    // wrong: int y = b.base * 2;
    return y > x ? b : a;
    // wrong: return y >= x ? b : a;
    // wrong: return y > x ? a : b;
  }
}

// test
Brute a = new Brute(5);
Brute b = new Brute(4);
Referee r = new Referee();
System.out.println(
  r.best(a, b) == a);

// test
Brute a = new Brute(5);
Brute b = new Giant(3);
Referee r = new Referee();
System.out.println(
  r.best(a, b) == b);

// test
Brute a = new Giant(2);
Brute b = new Brute(4);
Referee r = new Referee();
System.out.println(
  r.best(a, b) == a);
