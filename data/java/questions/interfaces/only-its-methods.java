// topic: interfaces
// level: 1
// ask: line
interface Fly { void up(); }
class Bat implements Fly {
  public void up() {}
  public void nap() {}
}
Fly a = new Bat();
Bat b = new Bat();
[[a.nap()|a.up()|a.up()]];
[[b.up()|a.nap()|b.nap()]];
