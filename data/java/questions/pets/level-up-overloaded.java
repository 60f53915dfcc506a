// topic: pets
// level: 3
// rule: pets-level
class Pup extends CuteCreature {
  int ups;
  Pup() {
    super("Ax", 9, 2, 5, false);
  }
  public void levelUp([[int n||int n]]) {
    super.levelUp();
    ups++;
  }
}
Pup a = new Pup();
CuteCreature b = a;
b.gainXp([[250|250|550]]);
System.out.println(a.ups);
System.out.println(
  a instanceof CuteCreature);
