// topic: interfaces
// level: 2
interface Fly {
  default String how() {
    return "A";
  }
  default String go() {
    return [[how() + "!"|"!" + how()]];
  }
}
class Bat implements Fly {
  public String how() {
    return "B";
  }
}
Fly a = new Bat();
System.out.println(a.go());
System.out.println(
  a instanceof Fly);
