// task: werewolf
// topic: overriding

// given
class Fighter {
  int power() { return 10; }
  int hit() {
    return power() + 1;
  }
}

// solution
class Werewolf extends Fighter {
  boolean moon = false;
  int bonus() {
    return moon ? 5 : 0;
    // wrong: return 5;
    // wrong: return moon ? 0 : 5;
  }
  int power() {
    int p = super.power();
    // wrong: int p = power();
    // wrong: int p = super.hit();
    return p + bonus();
  }
  int hit() {
    return super.hit();
    // fault: return super.hit() + bonus();
    // wrong: return power();
    // wrong: return super.power() + 1;
  }
}

// test
Werewolf w = new Werewolf();
System.out.println(w.power());
System.out.println(w.hit());

// test
Werewolf w = new Werewolf();
w.moon = true;
System.out.println(w.power());

// test
Werewolf w = new Werewolf();
w.moon = true;
Fighter f = w;
System.out.println(f.hit());

// test
new Werewolf().moon = true;
Fighter f = new Werewolf();
System.out.println(f.power());
