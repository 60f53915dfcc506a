// topic: interfaces
// level: 3
interface Fly { String up(); }
class Bat implements Fly {
  public String up() {
    return "B";
  }
}
class Owl {
  public String up() {
    return "O";
  }
}
Object a = new [[Owl|Bat]]();
Object b = new [[Bat|Owl]]();
System.out.println(
  a instanceof Fly);
System.out.println(
  b instanceof Fly);
System.out.println(
  a instanceof Object);
