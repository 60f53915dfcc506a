// task: army
// topic: lists

// given
class Orc {
  int hp;
  Orc(int hp) { this.hp = hp; }
}

// solution
class Army {
  List<Orc> all =
    new ArrayList<>();
  void add(int hp) {
    all.add(new Orc(hp));
  }
  void bury() {
    int i = 0;
    // wrong: int i = 1;
    // wrong: int i = all.size();
    while (i < all.size()) {
      if (all.get(i).hp <= 0) {
      // wrong: if (all.get(i).hp == 0) {
      // wrong: if (all.get(i) == null) {
        all.remove(i);
        // fault: all.remove(i); i++;
        // wrong: all.remove(0);
        // wrong: all.set(i, null);
      } else i++;
    }
  }
}

// test
Army a = new Army();
a.add(0);
a.bury();
System.out.println(a.all.size());

// test
Army a = new Army();
a.add(1); a.add(-2); a.add(6);
a.bury();
for (Orc o : a.all)
  System.out.println(o.hp);

// test
Army a = new Army();
a.add(0); a.add(0); a.add(4);
a.bury();
System.out.println(a.all.size());

// test
Army a = new Army();
a.add(3);
System.out.println(
  new Army().all.size());
