// topic: interfaces
// level: 3
interface Fly {
  default String go() {
    return "fly";
  }
}
class Imp {
  public String go() {
    return "[[hop|run]]";
  }
}
class Bat
    extends Imp implements Fly {}
[[Fly|Bat]] a = new Bat();
System.out.println(a.go());
System.out.println(
  a instanceof [[Imp|Fly]]);
