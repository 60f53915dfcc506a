// topic: interfaces
// level: 3
interface Fly { void up(); }
class Bat implements Fly {
  public void up() {}
}
class Owl {
  public void up() {}
}
Object a = new [[Owl|Bat]]();
Object b = new [[Bat|Owl]]();
System.out.println(
  a instanceof Fly);
System.out.println(
  b instanceof Fly);
System.out.println(
  a instanceof Object);
