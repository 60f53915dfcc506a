// task: witch
// topic: references

// given
class Toad {
  int hp;
  Toad(int hp) { this.hp = hp; }
}

// solution
class Witch {
  void heal(Toad t) {
    t.hp += 5;
    // wrong: t = new Toad(t.hp + 5);
    // wrong: int hp = t.hp + 5;
    // wrong: t.hp = 5;
  }
  Toad twin(Toad t) {
    return new Toad(t.hp);
    // wrong: return t;
    // wrong: Toad u = t; return u;
    // wrong: return new Toad(0);
  }
}

// test
Toad t = new Toad(2);
new Witch().heal(t);
System.out.println(t.hp);

// test
Toad a = new Toad(7);
Toad b = new Witch().twin(a);
System.out.println(b.hp);

// test
Toad a = new Toad(4);
Toad b = new Witch().twin(a);
new Witch().heal(b);
System.out.println(a.hp);
System.out.println(b.hp);
