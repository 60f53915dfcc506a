// task: kraken
// topic: constructors

// given
class Monster {
  private String name = "?";
  Monster() { }
  Monster(String n) { name = n; }
  String name() { return name; }
}

// solution
class Kraken extends Monster {
  int arms;
  Kraken(String n, int pairs) {
    super(n);
    // fault: super();
    // wrong: new Monster(n);
    // wrong: this.name = n;
    // wrong: super("n");
    arms = 2 * pairs;
    // fault: int arms = 2 * pairs;
    // wrong: pairs = 2 * arms;
    // wrong: arms = pairs;
  }
}

// test
Kraken k = new Kraken("Inky", 4);
System.out.println(k.name());

// test
Kraken k = new Kraken("Inky", 4);
System.out.println(k.arms);

// test
Kraken a = new Kraken("Ada", 3);
Monster b = new Kraken("Bo", 5);
System.out.println(a.arms);
System.out.println(b.name());
