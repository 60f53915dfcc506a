// topic: objects
// level: 1
// ask: output
class Imp {
  private int hp = 5;
  Imp(int n) { hp = n; }
  int getHp() { return hp; }
}
Imp a = new Imp(8);
Imp b = new Imp(2);
System.out.println([[a.hp|a.getHp()|a.getHp()]]);
System.out.println([[b.getHp()|b.getHp()|b.hp]]);
