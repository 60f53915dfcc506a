// topic: pets
// level: 3
// rule: pets-text
class Pup extends CuteCreature {
  Pup() {
    super("Ax", 9, 2, 5, false);
  }
  public void takeDamage(
      [[double|int|double]] n) {}
}
[[CuteCreature|CuteCreature|Pup]] a = new Pup();
a.takeDamage(1);
System.out.println(
  ("" + a).contains("9/9"));
System.out.println(
  a instanceof CuteCreature);
