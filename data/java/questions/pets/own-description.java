// topic: pets
// level: 2
// rule: pets-text
class Pup extends CuteCreature {
  Pup() {
    super("Ax", 9, 2, 5, false);
  }
  public String toString() {
    return "[[Yip|Ax]]";
  }
}
CuteCreature a = new Pup();
String s = a.toString();
System.out.println(
  s.contains("[[Ax|9/9]]"));
System.out.println(
  s.contains("[[Yip|Ax]]"));
System.out.println(
  a instanceof CuteCreature);
