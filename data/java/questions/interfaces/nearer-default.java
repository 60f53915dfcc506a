// topic: interfaces
// level: 3
interface Fly {
  default String go() {
    return "A";
  }
}
interface Dive extends Fly {
  default String go() {
    return "B";
  }
}
class Owl implements [[Dive|Fly, Dive]] {}
Owl a = new Owl();
System.out.println(a.go());
System.out.println(
  a instanceof [[Fly|Dive]]);
