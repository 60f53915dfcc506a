// topic: interfaces
// level: 1
// ask: line
interface Fly { void up(); }
class Bat implements Fly {
  public void [[up|nap]]() {}
}
class Owl implements Fly {
  public void [[nap|up]]() {}
}
Fly a = new Bat();
Fly b = new Owl();
