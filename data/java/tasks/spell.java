// task: spell
// topic: abstract

// solution
abstract class Spell {
// wrong: class Spell {
// wrong: interface Spell {
  abstract int cost();
  // wrong: int cost();
  // wrong: abstract int cost() { }
  // wrong: int cost() { return 0; }
  int twice() {
    return 2 * cost();
    // wrong: return 2 * cost;
    // wrong: return 8;
  }
}
class Frost extends Spell {
  int cost() { return 4; }
}

// test
Spell s = new Frost();
System.out.println(s.cost());
System.out.println(s.twice());

// test
class Fire extends Spell {
  public int cost() { return 7; }
}
System.out.println(
  new Fire().twice());

// test: does not compile
Spell s = new Spell();

// test: does not compile
class Dud extends Spell { }
