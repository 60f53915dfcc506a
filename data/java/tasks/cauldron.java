// task: cauldron
// topic: overloading

// solution
class Cauldron {
  int drops = 0;
  void add(int n) {
    drops += n;
  }
  void add() {
  // wrong: void add(int one) {
  // wrong: void addOne() {
    add(1);
    // wrong: add();
    // wrong: drops = 1;
  }
  void add(String herb) {
    add(herb.length());
    // wrong: add(herb);
    // wrong: add();
    // wrong: drops += herb.length;
  }
}

// test
Cauldron c = new Cauldron();
c.add(4);
c.add(3);
System.out.println(c.drops);

// test
Cauldron c = new Cauldron();
c.add();
c.add();
System.out.println(c.drops);

// test
Cauldron c = new Cauldron();
c.add("mint");
c.add("nettle");
new Cauldron().add(2);
System.out.println(c.drops);
