// task: pixie
// topic: constructors

// given
class Fairy {
  private String name;
  Fairy(String n) { name = n; }
  String name() { return name; }
}

// solution
class Pixie extends Fairy {
  int dust;
  Pixie(String n, int dust) {
    super(n);
    // wrong:
    // wrong: name = n;
    // wrong: new Fairy(n);
    this.dust = dust;
    // wrong: dust = dust;
    // wrong: super.dust = dust;
  }
  Pixie(String n) {
    this(n, 3);
    // wrong: super(n);
    // wrong: super(n, 3);
    // wrong: new Pixie(n, 3);
  }
}

// test
Pixie p = new Pixie("Pip", 8);
System.out.println(p.name());
System.out.println(p.dust);

// test
Pixie p = new Pixie("Tink");
System.out.println(p.name());
System.out.println(p.dust);

// test
Pixie a = new Pixie("Al", 1);
Fairy b = new Pixie("Bo", 2);
System.out.println(a.dust);
