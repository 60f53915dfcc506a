// topic: pets
// level: 2
// rule: pets-text
class Pup extends CuteCreature {
  Pup() {
    super("Ax", 9, 2, 5, false);
  }
  public String toString() {
    return [["Yip"|super.toString()|"Ax"]];
  }
}
CuteCreature a = new Pup();
String s = a.toString();
System.out.println(
  s.contains("[[Ax|Ax|9/9]]"));
System.out.println(
  s.contains("Yip"));
System.out.println(
  a instanceof CuteCreature);
