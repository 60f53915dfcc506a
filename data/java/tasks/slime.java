// task: slime
// topic: static

// solution
class Slime {
  int size = 1;
  // fault: static int size = 1;
  // wrong: final int size = 1;
  static int meals = 0;
  // wrong: int meals = 0;
  // wrong: private static int meals = 0;
  void eat(int n) {
    size += n;
    meals++;
    // wrong: meals = 1;
    // wrong: meals += n;
  }
}

// test
Slime a = new Slime();
a.eat(3);
System.out.println(a.size);
System.out.println(Slime.meals);

// test
Slime a = new Slime();
Slime b = new Slime();
a.eat(4);
b.eat(2);
System.out.println(a.size);
System.out.println(Slime.meals);
