// topic: interfaces
// level: 2
// ask: line
interface Fly {
  void up();
  void down();
}
class Bat implements Fly {
  [[|public ]]void up() {}
  [[public |]]void down() {}
}
Fly a = new Bat();
