// task: bee
// topic: static

// solution
class Bee {
  static int made = 0;
  // wrong: int made = 0;
  // wrong: static int made = 1;
  int id;
  // wrong: static int id;
  // wrong: static final int id = 1;
  Bee() {
    made++;
    id = made;
    // wrong: int id = made;
    // wrong: made = id;
    // wrong: id++;
  }
}

// test
System.out.println(Bee.made);

// test
Bee a = new Bee();
System.out.println(a.id);

// test
Bee a = new Bee();
Bee b = new Bee();
System.out.println(a.id);
System.out.println(b.id);
System.out.println(Bee.made);
