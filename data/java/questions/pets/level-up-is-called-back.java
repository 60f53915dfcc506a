// topic: pets
// level: 2
// rule: pets-level
class Pup extends CuteCreature {
  int ups;
  Pup() {
    super("Ax", 9, 2, 5, false);
  }
  public void levelUp() {
    super.levelUp();
    ups++;
  }
}
Pup a = new Pup();
Pup b = new Pup();
a.gainXp([[250|550|100]]);
[[b|b|b]].gainXp([[100|250|250]]);
System.out.println(a.ups);
System.out.println(b.ups);
