// task: owl
// topic: inheritance

// given
class Bird {
  private int food = 0;
  int getFood() { return food; }
  void eat(int n) { food += n; }
}

// solution
class Owl extends Bird {
// wrong: class Owl {
// wrong: class Owl implements Bird {
  void hunt() {
    eat(3);
    // wrong: food += 3;
    // wrong: new Bird().eat(3);
    // wrong: Bird.eat(3);
  }
  boolean isFull() {
    return getFood() >= 5;
    // wrong: return food >= 5;
    // wrong: return getFood() > 5;
    // wrong: return getFood() == 5;
  }
}

// test
Bird b = new Owl();
System.out.println(b.getFood());

// test
Owl o = new Owl();
o.hunt();
System.out.println(o.getFood());

// test
Owl o = new Owl();
o.eat(4);
System.out.println(o.isFull());
o.eat(1);
System.out.println(o.isFull());

// test
Owl o = new Owl();
o.hunt();
o.hunt();
System.out.println(o.isFull());
