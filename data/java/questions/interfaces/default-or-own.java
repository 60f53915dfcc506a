// topic: interfaces
// level: 1
interface Fly {
  default void up() {
    System.out.print("A");
  }
}
class Bat implements Fly {
  public void up() {
    System.out.print("B");
  }
}
class Owl implements Fly {}
Fly a = new [[Bat|Owl]]();
Fly b = new [[Owl|Bat]]();
a.up();
b.up();
