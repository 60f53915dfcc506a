// right
class Pixie extends Fairy { int dust = 3; Pixie(String name) { super(name); } Pixie(String name, int d) { this(name); dust = d; } }

// right
class Pixie extends Fairy { final int dust; Pixie(String name) { super(name); dust = 3; } Pixie(String name, int d) { super(name); dust = d; } }

// probe
for (int i = 0; i < 6; i++) { Pixie a = new Pixie("a" + i, i); Pixie b = new Pixie("b" + i); System.out.println(a.name() + a.dust + b.name() + b.dust); }
