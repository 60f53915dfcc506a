// topic: static
// level: 3
class Imp {
  static Imp one = new Imp();
  int hp = 5;
  static Imp get() { return one; }
}
Imp a = Imp.get();
Imp b = [[Imp.get()|Imp.one]];
Imp c = new Imp();
a.hp = 9;
System.out.println(b.hp);
System.out.println(c == Imp.one);
