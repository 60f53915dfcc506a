// topic: objects
// level: 3
class Imp {
  private int hp = 1;
  Imp(int n) { hp = n; }
  int peek(Imp o) { return o.hp; }
}
Imp a = new Imp(4);
Imp b = new Imp(7);
System.out.println([[b.peek(a)|a.peek(a)]]);
System.out.println([[a.peek(b)|a.peek(b)]]);
