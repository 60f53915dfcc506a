// topic: pets
// level: 2
// ask: output
// rule: pets-family
class Pup extends CuteCreature {
  Pup() {
    super("Ax", 9, 2, 5, false);
  }
}
Object a =
  new Pup([["Bo", 9, 2, 5, true|]]);
System.out.println(
  a instanceof CuteCreature);
System.out.println(
  a instanceof Object);
