// task: basilisk
// topic: overloading

// given
class Prey { int hp = 10; }
class Rat extends Prey { }
class Snake {
  void bite(Prey p) { p.hp -= 1; }
}

// solution
class Basilisk extends Snake {
  int bites = 0;
  void bite(Prey p) {
  // fault: void bite(Rat p) {
  // wrong: void bite(Object p) {
  // wrong: void bite(Snake p) {
    p.hp -= 4;
    // wrong: super.bite(p);
    // wrong: bite(p); p.hp -= 3;
    // wrong: p.hp = 6;
    bites++;
  }
}

// test
Basilisk b = new Basilisk();
Rat r = new Rat();
b.bite(r);
b.bite(r);
System.out.println(r.hp);
System.out.println(b.bites);

// test
Snake s = new Basilisk();
Rat r = new Rat();
s.bite(r);
System.out.println(r.hp);

// test
Basilisk b = new Basilisk();
Prey p = new Prey();
b.bite(p);
System.out.println(p.hp);
System.out.println(
  new Basilisk().bites);
