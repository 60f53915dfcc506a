// task: squirrel
// topic: references

// given
class Bag {
  int nuts;
  Bag(int n) { nuts = n; }
}

// solution
class Squirrel {
  Bag own;
  Squirrel(Bag b) {
    own = new Bag(b.nuts);
    // fault: own = b;
    // wrong: b = new Bag(b.nuts);
  }
  void steal(Bag b) {
    own.nuts += b.nuts;
    // wrong: own = b;
    // wrong: own.nuts = b.nuts;
    b.nuts = 0;
    // fault: b = new Bag(0);
    // wrong: b = null;
  }
}

// test
Bag b = new Bag(3);
Squirrel s = new Squirrel(b);
b.nuts = 9;
System.out.println(s.own.nuts);

// test
var s = new Squirrel(new Bag(2));
Bag b = new Bag(4);
s.steal(b);
System.out.println(s.own.nuts);
System.out.println(b.nuts);

// test
Bag b = new Bag(5);
new Squirrel(b);
System.out.println(b.nuts);
