// topic: interfaces
// level: 2
// ask: output
interface Fly {
  default void up() {
    System.out.print("A");
  }
}
class Bat implements Fly {
  public void up() {
    System.out.print("B");
  }
  void nap() {
    System.out.print("C");
  }
}
Fly a = new Bat();
a.up();
[[a|new Bat()]].nap();
