// task: tamer
// topic: casts

// given
class Animal { }
class Wolf extends Animal {
  int bite = 4;
}
class Warg extends Wolf {
  int rage = 3;
}

// solution
class Tamer {
  int risk(Animal a) {
    if (a instanceof Warg) {
    // fault: if (a instanceof Wolf) {
    // wrong: if (a instanceof Animal) {
      Warg w = (Warg) a;
      // wrong: Warg w = (Wolf) a;
      // wrong: Warg w = new Warg();
      return w.bite + w.rage;
    }
    if (a instanceof Wolf) {
    // fault: if (a != null) {
    // wrong: if (a instanceof Warg) {
      return ((Wolf) a).bite;
    }
    return 0;
  }
}

// test
Tamer t = new Tamer();
System.out.println(
  t.risk(new Wolf()));

// test
Tamer t = new Tamer();
System.out.println(
  t.risk(new Animal()));

// test
Warg w = new Warg();
w.rage = 9;
Tamer t = new Tamer();
System.out.println(t.risk(w));
