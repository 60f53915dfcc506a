// topic: objects
// level: 3
// ask: output
class Imp {
  int hp = 5;
  [[private |]]void set(int hp) {
    hp = hp;
  }
}
Imp a = new Imp();
Imp b = new Imp();
b.hp = 7;
a.set(9);
System.out.println(a.hp);
System.out.println(b.hp);
